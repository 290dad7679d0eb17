"""tests/app/test_sudo.c needs root, which the virtual PC gives to anyone."""

from case import ConsoleCase


class Sudo(ConsoleCase):
    def test_files_are_written_as_the_user_who_ran_sudo(self):
        self.assertIn("Failures: 0, Errors: 0", self.pc.run("test-app-sudo"))
