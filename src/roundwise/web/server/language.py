"""The one place where a request gets its language."""

from starlette.types import ASGIApp, Receive, Scope, Send

from roundwise.model.text import Language, reading_in


class InLanguage:
    """Starlette's threads inherit the language. ``PageCache`` and ``in_own_process`` pass it on."""

    def __init__(self, app: ASGIApp, language: Language) -> None:
        self.app, self.language = app, language

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with reading_in(self.language):
            await self.app(scope, receive, send)
