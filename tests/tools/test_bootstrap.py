"""When set-up runs, and what it says. venv and pip are stood in for; CI runs the real ones."""

import subprocess
import sys

import pytest

from tools import bootstrap


class Machine:
    def __init__(self, python):
        self.python, self.ran, self.broken = python, [], None

    def run(self, _python, _dash_m, module, *_arguments):
        self.ran.append(module)
        if module == "venv" != self.broken:
            self.python.parent.mkdir(exist_ok=True)
            self.python.touch()
        return module != self.broken

    def prepare(self, dev=False):
        self.ran = []
        bootstrap.prepare(dev=dev)
        return self.ran


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path / ".venv" / "python")
    (tmp_path / "pyproject.toml").write_text("one", encoding="utf-8")
    monkeypatch.setattr(bootstrap, "ROOT", tmp_path)
    monkeypatch.setattr(bootstrap, "VENV", machine.python.parent)
    monkeypatch.setattr(bootstrap, "program", lambda _name: machine.python)
    monkeypatch.setattr(bootstrap, "_works", lambda python, *_arguments: python.exists())
    monkeypatch.setattr(bootstrap, "_run", machine.run)
    return machine


def test_set_up_runs_only_when_something_has_changed(machine, tmp_path, capsys):
    assert [machine.prepare(), machine.prepare()] == [["venv", "pip"], []]
    assert [machine.prepare(dev=True), machine.prepare(), machine.prepare(dev=True)] == [["pip"], [], []]
    (tmp_path / "pyproject.toml").write_text("two", encoding="utf-8")
    assert machine.prepare() == ["pip"]
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("broken", "advice"), [("venv", "python3-venv"), ("pip", "internet connection")])
def test_a_failed_set_up_says_what_to_do_and_is_tried_again(machine, broken, advice):
    machine.broken = broken
    with pytest.raises(SystemExit, match=advice):
        machine.prepare()
    machine.broken = None
    assert broken in machine.prepare()


def test_an_old_python_is_told_so(machine, monkeypatch):
    monkeypatch.setattr(bootstrap, "OLDEST", (sys.version_info.major + 1, 0))
    with pytest.raises(SystemExit, match="or newer"):
        machine.prepare()
    assert machine.ran == []


def test_the_project_is_found_whatever_the_letters_in_its_path(machine, tmp_path, monkeypatch):
    root = tmp_path / "José Álvarez"
    packages = root / ".venv" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    (root / "pyproject.toml").touch()
    (link := packages / "_editable_impl_shipwreck.pth").write_text(str(root), encoding="utf-8")
    monkeypatch.setattr(bootstrap, "ROOT", root)
    monkeypatch.setattr(bootstrap, "VENV", root / ".venv")
    machine.prepare()
    assert (packages / link.read_text(encoding="cp1252").strip()).samefile(root)


def test_the_project_is_found_when_python_skips_its_pth_file():
    program = (
        "import bootstrap, sys\n"
        "bootstrap.hand_over(sys.executable, '-S', '-c', 'import shipwreck; print(shipwreck.__name__)')"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=bootstrap.ROOT / "tools", capture_output=True)
    assert run.stdout.strip() == b"shipwreck"
