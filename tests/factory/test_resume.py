import os
import signal

import pytest

from tests.cli.invoking import files_in, invoke
from tests.factory.processes import has_lines, started, wait_for

# So small a board repeats often, and a resumed run must remember what it has.
OPTIONS = {"--size": 3, "--level": "easy", "--count": 20, "--seed": "s", "--salt": "hush"}


def generate(path, *flags, status=0, **changes):
    options = OPTIONS | {f"--{name}": value for name, value in changes.items()}
    pairs = [word for pair in options.items() if pair[1] is not None for word in pair]
    return invoke("generate", "net", *pairs, "-o", path, *flags, status=status)


@pytest.fixture
def pack(tmp_path):
    return tmp_path / "pack.jsonl"


@pytest.fixture
def draft(tmp_path):
    return tmp_path / "pack.jsonl.partial"


@pytest.fixture
def whole(pack):
    generate(pack)
    data = pack.read_bytes()
    pack.unlink()
    return data


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_carries_on_to_the_same_bytes(number, pack, draft, tmp_path):
    request = ("generate", "net", "--size", 15, "--level", "hard,easy")
    with started(*request, "--count", 10**9, "--jobs", 2, "-o", pack) as process:
        wait_for(lambda: has_lines(draft, 20))
        os.killpg(process.pid, number)
        told = process.communicate()[1]
    assert (b"Add --resume" in told) == (number == signal.SIGINT)
    assert not pack.exists()
    seed = draft.read_text().split('"seed":"')[1].split('"')[0]
    count = draft.read_bytes().count(b"\n") + 20
    invoke(*request, "--count", count, "--resume", "-o", pack)
    fresh = invoke(*request, "--count", count, "--seed", seed, "--format", "jsonl")
    assert pack.read_bytes() == fresh.stdout_bytes
    assert list(tmp_path.iterdir()) == [pack]


@pytest.mark.parametrize("where", ["pack", "draft"])
def test_it_carries_on_from_any_byte(where, whole, pack, request):
    first_line = whole.index(b"\n")
    for cut in (0, 5, 200, first_line, first_line + 1, len(whole) // 2, -1, len(whole)):
        request.getfixturevalue(where).write_bytes(whole[:cut])
        generate(pack, "--resume")
        assert pack.read_bytes() == whole
        pack.unlink()


def test_it_keeps_the_earlier_puzzles_and_does_not_make_them_again(whole, pack, draft):
    lines = whole.splitlines(keepends=True)
    lines[3] = lines[3].replace(b"{", b'{"mark":1,', 1)
    draft.write_bytes(b"".join(lines[:9]))
    generate(pack, "--resume")
    assert pack.read_bytes() == b"".join(lines)


def test_with_nothing_to_carry_on_it_starts_and_with_nothing_left_it_rests(whole, pack, tmp_path):
    generate(pack, "--resume")
    assert pack.read_bytes() == whole
    before = files_in(tmp_path)
    generate(pack, "--resume")
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("flags", "changes", "cause"),
    [
        ((), {"seed": "t"}, "it has seed 's', not 't'"),
        ((), {"size": 4}, "it has size '3x3', not '4x4'"),
        ((), {"salt": "other"}, "another salt"),
        ((), {"salt": None}, "made with a salt"),
        ((), {"start": 3}, "starts at index 0, not 3"),
        ((), {"count": 2}, "more than 2 puzzles"),
        (("--no-solutions",), {}, "without --no-solutions"),
    ],
)
def test_other_options_are_refused_and_nothing_is_lost(flags, changes, cause, whole, pack, draft):
    draft.write_bytes(whole[:4000])
    assert cause in generate(pack, "--resume", *flags, status=2, **changes).stderr
    assert draft.read_bytes() == whole[:4000]
    assert not pack.exists()


@pytest.mark.parametrize("text", [b"my notes", b"my notes\n", b"[1]\n", b'{"origin":7}\n'])
def test_some_other_file_is_not_taken_for_a_run(text, pack, tmp_path):
    pack.write_bytes(text)
    assert "not a JSONL pack" in generate(pack, "--resume", seed=None, status=2).stderr
    assert pack.read_bytes() == text
    assert list(tmp_path.iterdir()) == [pack]


def test_a_damaged_line_is_named(whole, pack, draft):
    lines = whole.splitlines(keepends=True)
    for damage in (b"\0" * 99 + b"\n", lines[0]):
        draft.write_bytes(b"".join([*lines[:2], damage, *lines[3:9]]))
        assert "line 3 is damaged" in generate(pack, "--resume", status=2).stderr


def test_only_a_jsonl_file_can_be_resumed(tmp_path):
    for path in (tmp_path / "pack.json", "-", tmp_path):
        assert "needs a JSONL file" in generate(path, "--resume", status=2).stderr
