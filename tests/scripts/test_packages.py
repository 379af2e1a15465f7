"""scripts/packages on made-up systems, whose package tools are mocks."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/packages"
DEBIAN = 'PRETTY_NAME="Debian GNU/Linux 13"\nID=debian\n'
UBUNTU = 'PRETTY_NAME="Ubuntu 22.04"\nID=ubuntu\nID_LIKE=debian\n'
MINT = 'PRETTY_NAME="Linux Mint 22"\nID=linuxmint\nID_LIKE="ubuntu debian"\n'
ELEMENTARY = "PRETTY_NAME='elementary OS 8'\nID=elementary\nID_LIKE=ubuntu\n"
FEDORA = 'PRETTY_NAME="Fedora Linux 42"\nID=fedora\n'

# A package's version is in the file installed/NAME or offered/NAME, and is otherwise a high one.
MOCKS = {
    "dpkg-query": 'v=$(cat "installed/$3" 2>/dev/null || echo 99); [ "$v" ] && echo "installed $v"',
    "apt-cache": 'echo "$2:"; echo "  Candidate: $(cat "offered/$2" 2>/dev/null || echo 99)"',
    "apt-get": 'echo "$*" >>calls; [ ! -e "$1-fails" ]',
    "id": "echo 1000",
    "sudo": 'echo sudo >>calls; "$@"',
    "meson": "true",
    "pkg-config": "[ -e libraries ]",
}


class Packages(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in "bin", "installed", "offered":
            (self.folder / name).mkdir()
        (self.folder / "calls").touch()
        for tool in "bash", "cat", "env", "fold", "head", "sed", "sort", "tr":
            (self.folder / "bin" / tool).symlink_to(shutil.which(tool))
        for tool, text in MOCKS.items():
            (self.folder / "bin" / tool).write_text(f"#!/bin/sh\n{text}\n")
            (self.folder / "bin" / tool).chmod(0o755)

    def package(self, name, installed="", offered="99"):
        (self.folder / "installed" / name).write_text(installed)
        (self.folder / "offered" / name).write_text(offered)

    def run_on(self, release, status=0, groups=("build", "test")):
        """What it said. What it asked of apt-get and sudo is then in `self.calls`."""
        (self.folder / "os-release").write_text(release)
        done = subprocess.run([SCRIPT, *groups], cwd=self.folder, capture_output=True, text=True, env={
            "PATH": os.fspath(self.folder / "bin"), "OS_RELEASE": "os-release"})
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        self.calls = (self.folder / "calls").read_text().splitlines()
        (self.folder / "calls").write_text("")
        return done.stderr

    def installed(self):
        return [word for call in self.calls if call.startswith("install")
                for word in call.split()[1:] if not word.startswith("-")]

    def test_a_system_that_has_everything_is_left_alone(self):
        self.assertEqual((self.run_on(DEBIAN), self.calls), ("", []))

    def test_debian_ubuntu_and_their_derivatives_get_what_is_missing(self):
        self.package("libgtk-4-dev", offered="4.14.2+ds-1ubuntu1")
        self.package("xvfb", offered="2:21.1.12-1")
        for release in DEBIAN, UBUNTU, MINT, ELEMENTARY:
            self.run_on(release)
            self.assertEqual(self.installed(), ["libgtk-4-dev", "xvfb"])
            self.assertEqual(self.calls[:3], ["sudo", "update -qq", "sudo"])

    def test_the_name_that_the_release_has_is_taken(self):
        self.package("dbus-daemon", offered="(none)")
        self.run_on(DEBIAN)
        self.assertEqual(self.calls, [])
        self.package("dbus")
        self.run_on(DEBIAN)
        self.assertEqual(self.installed(), ["dbus"])

    def test_npm_is_installed_only_where_node_came_without_it(self):
        self.package("npm")
        self.run_on(DEBIAN)
        self.assertEqual(self.installed(), ["npm"])
        (self.folder / "bin/npm").symlink_to(self.folder / "bin/meson")
        self.run_on(DEBIAN)
        self.assertEqual(self.calls, [])

    def test_an_old_package_is_upgraded_where_it_can_be(self):
        self.package("meson", installed="0.61.2-1", offered="1.0.0-1~bpo11+1")
        self.run_on(DEBIAN)
        self.assertEqual(self.installed(), ["meson"])

    def test_an_old_release_is_told_all_that_it_lacks_and_gets_nothing(self):
        self.package("gcc", installed="4:11.2.0-1ubuntu1", offered="4:11.2.0-1ubuntu1")
        self.package("libgtk-4-dev", offered="4.6.9+ds-0ubuntu0.22.04.2")
        self.package("libcjson-dev", offered="(none)")
        self.package("xvfb")
        self.assertIn("Ubuntu 22.04 cannot supply all that Matchsmith needs:\n"
                      "  gcc is too old: it is 11.2.0, and 12 is needed.\n"
                      "  libcjson-dev is in none of its package sources.\n"
                      "  libgtk-4-dev is too old: it is 4.6.9, and 4.8 is needed.\n",
                      self.run_on(UBUNTU, status=1))
        self.assertEqual(self.installed(), [])

    def test_libraries_that_came_in_another_way_will_do(self):
        self.package("libgtk-4-dev", offered="4.6.9")
        self.package("xvfb")
        (self.folder / "libraries").touch()
        self.assertIn("Going on", self.run_on(UBUNTU))
        self.assertEqual(self.installed(), ["xvfb"])

    def test_a_failed_update_is_borne_and_a_failed_install_is_not(self):
        self.package("xvfb")
        (self.folder / "update-fails").touch()
        self.run_on(DEBIAN)
        self.assertEqual(self.installed(), ["xvfb"])
        (self.folder / "install-fails").touch()
        self.run_on(DEBIAN, status=1)

    def test_without_sudo_it_names_the_packages(self):
        self.package("libgtk-4-dev")
        (self.folder / "bin/sudo").unlink()
        self.assertIn("install these as root: libgtk-4-dev\n", self.run_on(DEBIAN, status=1))

    def test_another_system_gets_a_list_unless_it_has_the_libraries(self):
        self.assertIn("libgtk-4-dev>=4.8", self.run_on(FEDORA, status=1))
        (self.folder / "libraries").touch()
        self.assertEqual((self.run_on(FEDORA), self.calls), ("", []))

    def test_an_unknown_group_is_refused(self):
        self.assertIn("no group", self.run_on(DEBIAN, status=2, groups=["tset"]))


if __name__ == "__main__":
    unittest.main()
