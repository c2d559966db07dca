"""``roundwise demo``"""

from pathlib import Path

from roundwise.cli.serve import LISTENING

ARGUMENTS = LISTENING


def demo(host: str, port: int | None, browser: bool) -> None:
    """Run the app on throw-away sample events."""
    from tempfile import TemporaryDirectory

    from roundwise.service.events.samples import add_samples
    from roundwise.web.server.start import Setup, run

    with TemporaryDirectory(prefix="roundwise-demo-", ignore_cleanup_errors=True) as folder:
        run(Setup(Path(folder), host=host, port=port), browser, stock=add_samples)
