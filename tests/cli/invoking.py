"""The command line inside the test's own process, which is far quicker than starting one."""

from click.testing import CliRunner

from netforge.cli.root import root


def invoke(*arguments, status=0, salt=None, input=None):
    runner = CliRunner(env={"NETFORGE_SALT": salt})
    result = runner.invoke(root, list(map(str, arguments)), input=input, catch_exceptions=False)
    assert result.exit_code == status, result.stderr
    return result


def files_in(folder, with_record=False):
    """Each file's contents, and the marks that writing it again would change."""
    return {
        path.relative_to(folder).as_posix(): (path.read_bytes(), stat.st_ino, stat.st_mtime_ns)
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and (stat := path.stat())
        and (with_record or path.name != ".netforge-record")
    }
