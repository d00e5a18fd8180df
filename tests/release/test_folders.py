"""Folders that releases 1.0 and 1.1 made, which have no record, can be extended and remade."""

import shutil
from pathlib import Path

import pytest

import netforge
from netforge.publish.built_pages import page_data
from tests.cli.invoking import files_in, invoke

HERE = Path(__file__).parent
DAY = ("daily", "2026-05-26", "--calendar", HERE / "version1.1/site.toml")
OTHER_PACK = ("generate", "net", "--size", 4, "--seed", "other", "--format", "json")
SITE_FILES = {"2026-05-26.json", "2026-05-26.html", "index.json", "index.html", "archive.html"}


def copy_of(name, tmp_path):
    return shutil.copytree(HERE / name, tmp_path / "folder")


def test_a_site_grows_with_the_options_that_built_it(tmp_path):
    site = copy_of("version1.1/site", tmp_path)
    before = files_in(site)
    invoke(*DAY, "--days", 2, "-o", site)
    assert all(files_in(site)[name] == before[name] for name in before if "2026" in name)
    page = page_data(site / "2026-05-27.html")
    assert (page["title"], page["language"], page["site"]["midnight"]) == ("Mine", "de", "local")
    assert netforge.verify(site).problems == []


def test_a_site_gives_up_every_file_that_has_its_answers(tmp_path):
    site = copy_of("version1.1/site", tmp_path)
    invoke(*DAY, "--no-solutions", "-o", site)
    left = {name for name in files_in(site) if not name.startswith("netforge")}
    assert left == SITE_FILES and netforge.verify(site).problems == []
    (site / ".netforge-record").unlink()
    invoke(*DAY, "--days", 2, "-o", site)
    assert not any("solution" in puzzle for puzzle in netforge.read(site))


@pytest.mark.parametrize("name", ["version1/pictures", "version1.1/pictures"])
def test_a_new_pack_takes_the_old_ones_files_away(name, tmp_path):
    folder = copy_of(name, tmp_path)
    invoke(*OTHER_PACK, "-o", folder)
    assert list(files_in(folder)) == ["pack.json"]


EDITS = {
    "added to": lambda data: data + b"mine\n",
    "replaced": lambda data: b"mine",
    "a shape more": lambda data: data.replace(b"\n</svg>\n", b'\n<circle r="9"/>\n</svg>\n'),
    "recoloured": lambda data: data.replace(b'stroke="#000000"', b'stroke="#ff0000"'),
    "a script more": lambda data: data.replace(
        b"</head>", b'<script src="a.js"></script>\n</head>'
    ),
    "a tag more": lambda data: data.replace(b"<title>Puz", b'<meta name="mine">\n<title>Puz'),
    "a style more": lambda data: data.replace(b"</head>", b"<style>p {}</style>\n</head>"),
    "a word more": lambda data: data.replace(
        b"\n</svg>\n", b'\n<text x="5" y="20" font-size="9">mine</text>\n</svg>\n'
    ),
    "a banner": lambda data: data.replace(b"<body>", b"<body>\n<p>Hello</p>"),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
@pytest.mark.parametrize("name", ["version1/pictures", "version1.1/pictures"])
def test_an_edited_file_is_not_adopted(name, edit, tmp_path):
    folder, edited = copy_of(name, tmp_path), {}
    for file, (data, *_) in files_in(folder).items():
        if file != "pack.json" and edit(data) != data:
            (folder / file).write_bytes(edit(data))
            edited[file] = edit(data)
    invoke(*OTHER_PACK, "-o", folder)
    left = {file: data for file, (data, *_) in files_in(folder).items() if file != "pack.json"}
    assert left == edited


def test_another_picture_under_a_pictures_name_is_not_adopted(tmp_path):
    folder, name = copy_of("version1/pictures", tmp_path), "pack-0001-net-4x4"
    for ending in ("png", "svg", "txt"):
        shutil.copy(folder / f"solutions/{name}.{ending}", folder)
    invoke(*OTHER_PACK, "-o", folder)
    assert len(files_in(folder)) == 4


def test_what_cannot_be_proved_is_named_if_it_has_withheld_answers(tmp_path):
    site = copy_of("version1.1/site", tmp_path)
    (site / "solutions/2026-05-26-2-web-2x5.png").write_bytes(b"scanned from my printout")
    before = files_in(site, with_record=True)
    assert "web-2x5.png would give" in invoke(*DAY, "--no-solutions", "-o", site, status=1).stderr
    assert files_in(site, with_record=True) == before


def test_a_packs_page_is_made_again_when_the_format_is_left_off(tmp_path):
    folder = copy_of("version1/pictures", tmp_path)
    invoke(*OTHER_PACK[:-2], "-o", folder)
    assert set(files_in(folder)) == {"pack.json", "index.html"}


def test_a_file_that_one_run_could_not_prove_is_adopted_by_one_with_its_language(tmp_path):
    site = copy_of("version1.1/site", tmp_path)
    invoke(*DAY, "--lang", "en", "-o", site)
    with pytest.raises(netforge.WorkError) as refusal:
        netforge.write_days(list(netforge.read(site)), site, "text")
    assert "--lang again" in refusal.value.__notes__[0]
    invoke(*DAY, "--lang", "de", "--no-solutions", "-o", site)
    assert not (site / "solutions/2026-05-26-1-net-4x4.txt").exists()


def test_leaving_off_the_boards_of_a_folder_with_no_record_is_told(tmp_path, recwarn):
    invoke("daily", "2026-05-28", "-o", shutil.copytree(HERE / "version1/dailies", tmp_path / "d"))
    assert not recwarn
    with pytest.warns(netforge.InputWarning, match="other boards than the usual set"):
        invoke("daily", "2026-05-27", "-o", copy_of("version1.1/site", tmp_path))
