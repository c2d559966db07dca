"""The values that the API takes and gives. Their names, fields and defaults are public.

They mirror the model's classes and import none of them, so the model is free to change.
``conversion`` carries values across.
"""
