"""`netforge init`, and the game's types and script. An install test runs each printed command."""

import json
import subprocess
import tomllib

import pytest

import netforge
from netforge.core.versions import MODEL
from netforge.starters import STARTERS
from tests.cli.invoking import invoke
from tests.support import made, need_program

TOOLS = ("typescript@7.1.2", "ajv@8.21.0", "json-schema-to-typescript@16.0.0", "quicktype@26.0.0")
AMBIGUOUS = {
    "width": 3,
    "height": 3,
    "max_bridges": 2,
    "islands": [[x, y, 3] for y in (0, 2) for x in (0, 2)],
}


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("product", STARTERS)
def test_a_starter_pins_its_model_and_its_recipe_quotes_the_printed_command(product, tmp_path):
    command = invoke("init", product, tmp_path / "new" / "one").stdout.splitlines()[-1]
    recipe = (tmp_path / "new/one/netforge.toml").read_text()
    assert command.startswith("netforge ") and f"{command}\n" in recipe
    assert tomllib.loads(recipe)["model"] == MODEL
    assert not any(b"@SEED@" in data or b"@TODAY@" in data for data in files_in(tmp_path).values())


def test_no_file_is_overwritten_and_a_refusal_writes_nothing(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "index.html is already there" in invoke("init", "game", tmp_path, status=2).stderr
    assert list(files_in(tmp_path).values()) == [b"mine"]
    invoke("init", "book", tmp_path)
    before = files_in(tmp_path)
    invoke("init", "book", tmp_path, status=2)
    assert "cannot write" in invoke("init", "book", tmp_path / "index.html", status=1).stderr
    assert files_in(tmp_path) == before


def test_two_books_have_seeds_of_their_own(tmp_path):
    for name in "ab":
        netforge.init("book", tmp_path / name)
    assert len({tomllib.loads(data.decode())["seed"] for data in files_in(tmp_path).values()}) == 2


BOARDS = ({"walls": 20}, {"mode": "torus"}, {"mode": "classic"}, {"grid": "octagonal", "size": 3})


def test_the_game_is_won_by_following_its_hints_and_not_before(arrive, host, tmp_path):
    netforge.init("game", tmp_path)
    puzzles = [made("net", **{"size": 4, **board})[0] for board in BOARDS]
    netforge.write(puzzles, tmp_path / "levels.json", shared_geometry=True, hint_objects=True)
    visitor, texts = arrive(), netforge.hint_texts().values()
    visitor.open(f"{host}/index.html")
    visitor.page.wait_for_selector("g")
    for number, puzzle in enumerate(netforge.read(tmp_path / "levels.json"), 1):
        masks = list(puzzle["tiles"])
        while masks != puzzle["solution"]:
            assert visitor.text("[role=status]") != "Solved!"
            visitor.page.dispatch_event("#hint", "click")
            assert visitor.text("[role=status]") in texts
            tile = int(visitor.page.get_attribute(".hinted", "data-tile"))
            sides = len(visitor.page.get_attribute(".hinted polygon", "points").split())
            assert masks[tile] != puzzle["solution"][tile]
            while masks[tile] != puzzle["solution"][tile]:
                visitor.page.dispatch_event(f"[data-tile='{tile}']", "click")
                masks[tile] = (masks[tile] << 1 | masks[tile] >> (sides - 1)) % (1 << sides)
        assert visitor.text("[role=status]") == "Solved!"
        if number < len(puzzles):
            visitor.click("#next")


# It narrows by `kind`, and each expected error shows that a type is more than `any`.
USE = """
for (const puzzle of pack.puzzles) {
  if (puzzle.kind === "net") puzzle.tiles[0].toFixed();
  if (puzzle.kind === "web") puzzle.knots?.[0][1].toFixed(puzzle.rings);
  if (puzzle.kind === "hashi") puzzle.hint_objects?.[0].moves[0].a.toFixed(puzzle.islands.length);
  // @ts-expect-error
  if (puzzle.kind === "hashi") puzzle.tiles[0].toFixed();
}
"""


@pytest.mark.install
def test_the_types_compile_against_real_packs_and_other_tools_take_the_schema(tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run(need_program("npm"), "install", "--prefix", ".", "--ignore-scripts", *TOOLS)
    netforge.init("game", tmp_path)
    (tmp_path / "schema.json").write_text(invoke("schema").stdout)
    hard = [one for kind in ("net", "web", "hashi") for one in made(kind, level="hard")]
    recipe = {"seed": "s", "curve": "smooth", "breather": 2}
    puzzles = [
        *(netforge.solve(one, explain=True) for one in hard),
        netforge.solve({"kind": "hashi", **AMBIGUOUS}),
        *(made("net", **board)[0] for board in BOARDS),
        *netforge.daily("2026-05-28", calendar="rising"),
        *netforge.make_pack(recipe | {"section": [{"kind": "web", "level": "easy", "count": 2}]}),
    ]
    everything = dict.fromkeys(("geometry", "shared_geometry", "hints", "hint_objects"), True)
    netforge.write(puzzles, tmp_path / "pack.json", **everything)
    pack = (tmp_path / "pack.json").read_text()

    ajv = "new (require('ajv/dist/2020'))({strict: true}).validate"
    assert run("node", "-p", f"{ajv}(require('./schema.json'), require('./pack.json'))") == "true\n"
    (tmp_path / "theirs.d.ts").write_text(run("npx", "json2ts", "schema.json"))
    for types in ("netforge", "theirs"):
        source = f'import type {{ Pack }} from "./{types}";\nconst pack: Pack = {pack};{USE}'
        (tmp_path / f"use-{types}.ts").write_text(source)
    config = json.loads((tmp_path / "tsconfig.json").read_text())
    config["files"] += ["use-netforge.ts", "use-theirs.ts"]
    (tmp_path / "tsconfig.json").write_text(json.dumps(config))
    run("npx", "tsc")
    quick = run(
        "npx", "quicktype", "-s", "schema", "schema.json#/$defs/", "--just-types", "-l", "ts"
    )
    for kind, key in (("Net", "tiles"), ("Web", "clues"), ("Hashi", "islands")):
        assert f"{key}:" in quick.partition(f"interface {kind} {{")[2].partition("\n}")[0]
