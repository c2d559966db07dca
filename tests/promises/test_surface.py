from tests.promises.surface import RECORDED, surface


def recorded():
    return set(RECORDED.read_text("utf-8").splitlines())


def test_nothing_public_has_been_removed_or_changed():
    assert sorted(recorded() - set(surface())) == []


def test_everything_public_is_on_record():
    assert sorted(set(surface()) - recorded()) == [], "run: python -m tests.promises.surface"
