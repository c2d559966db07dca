"""The rating report for US Chess: three DBF files in format 2C, as one zip."""
