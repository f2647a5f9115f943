"""The files that tools other than the compiler read."""

from tools import ROOT, output


def test_the_workflow_passes_actionlint():
    output("actionlint", ROOT / ".github/workflows/ci.yml")


def test_the_shell_scripts_pass_shellcheck():
    scripts = output("git", "ls-files", "*.sh", cwd=ROOT).splitlines()
    output("shellcheck", "--external-sources", ".ci/run", *scripts, cwd=ROOT)
