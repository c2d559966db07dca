import shutil
import sqlite3
from contextlib import closing
from importlib import import_module
from pkgutil import iter_modules

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event

import roundwise.store
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.people import Person
from roundwise.service.safekeeping.restoring import restore_store, store_copies
from roundwise.store import migrate
from roundwise.store.database import FILE_NAME, Database, StoreUnavailable, metadata
from tests.support.app import Site, club_event
from tests.support.sentences import refused

LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision = "later"
down_revision = {heads}

def upgrade():
    op.create_table("later", sa.Column("id", sa.Integer, primary_key=True))
"""


def test_the_migrations_make_exactly_the_tables_that_the_code_declares(any_site):
    for module in iter_modules(roundwise.store.__path__):
        import_module(f"roundwise.store.{module.name}")
    with any_site.installation.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_store_from_a_newer_version_is_refused_untouched(any_site):
    url, database = any_site.add(club_event()), any_site.installation.database
    with database.writing() as connection:
        connection.exec_driver_sql("INSERT INTO alembic_version VALUES ('from the future')")
    database.close()
    before = {path: path.read_bytes() for path in any_site.folder.iterdir()}
    with refused("store.too-new", Refused):
        Database(any_site.folder, any_site.database_url)
    assert {path: path.read_bytes() for path in any_site.folder.iterdir()} == before
    assert len(any_site.stored(url).event.people) == 13


@pytest.fixture
def later_version(tmp_path, monkeypatch):
    """Call it to make this Roundwise one with a further migration."""

    def arrive():
        scripts, real = tmp_path / "migrations", migrate._config
        shutil.copytree(real().get_main_option("script_location"), scripts)
        heads = tuple(migrate._revisions()[1])
        (scripts / "versions" / "later.py").write_text(LATER_MIGRATION.format(heads=heads))

        def config(connection=None):
            moved = real(connection)
            moved.set_main_option("script_location", str(scripts))
            return moved

        monkeypatch.setattr(migrate, "_config", config)
        migrate._revisions.cache_clear()

    yield arrive
    migrate._revisions.cache_clear()


def test_a_migration_is_preceded_by_a_copy_that_can_be_restored(any_site, later_version):
    url = any_site.add(club_event())
    later_version()
    upgraded = Site(any_site.folder, any_site.database_url)
    (copy,) = store_copies(upgraded.installation)
    with closing(sqlite3.connect(copy)) as old:
        assert not old.execute("SELECT 1 FROM sqlite_master WHERE name = 'later'").fetchall()
    assert restore_store(upgraded.installation, upgraded.visitor, copy.name) == (1, [])
    restored, original = upgraded.installation.events(upgraded.visitor)
    assert (restored.name, original.name) == ("Club night (restored)", "Club night")
    assert (
        upgraded.stored(f"/events/{restored.id}").event.people == upgraded.stored(url).event.people
    )
    upgraded.installation.close()


def test_a_full_disk_gives_a_clear_error_and_leaves_a_sound_store(site):
    url, engine = site.add(club_event()), site.installation.database.engine

    def fill_the_disk(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite reads this as "no more pages".

    event.listen(engine, "connect", fill_the_disk)
    engine.dispose()
    crowd = AddPlayers(1, tuple(Entry(Person(0, f"Late {n}")) for n in range(200)))
    with refused("store.disk-full", StoreUnavailable):
        site.stored(url).run(crowd)
    assert len(site.stored(url).event.people) == 13
    event.remove(engine, "connect", fill_the_disk)
    engine.dispose()
    site.stored(url).run(crowd)
    assert len(Site(site.folder).stored(url).event.people) == 213
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"


def test_a_file_that_is_no_store_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list " * 100)
    with pytest.raises(StoreUnavailable, match="not a database"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "a shopping list " * 100


def test_another_kind_of_database_is_refused(tmp_path):
    with refused("store.bad-url", InvalidInput):
        Database(tmp_path, "mysql://nobody@127.0.0.1/none")
