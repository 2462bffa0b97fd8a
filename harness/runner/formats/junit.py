"""JUnit XML, as Jenkins, GitLab and GitHub's actions read it."""
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from result import Result, Run, describe_finding
from text import printable

TAG_OF_VERDICT = {"fail": "failure", "error": "error", "crash": "error", "timeout": "error",
                  "skip": "skipped"}


def as_lines(lines: list[str]) -> str:
    return "\n".join(map(printable, lines))


def add_case(suite: Element, result: Result) -> None:
    case = SubElement(suite, "testcase", name=printable(result["name"]),
                      classname=suite.attrib["name"], time=str(result["seconds"]))
    if result["verdict"] in TAG_OF_VERDICT:
        problem = SubElement(case, TAG_OF_VERDICT[result["verdict"]],
                             message=as_lines(result["messages"][:1]))
        problem.text = as_lines(result["messages"])
    details = result["details"]
    remarks = [*details.get("notes", []), *map(describe_finding, details.get("findings", []))]
    if remarks:
        SubElement(case, "system-out").text = as_lines(remarks)


def junit_xml(run: Run) -> str:
    tags = [TAG_OF_VERDICT.get(case["verdict"]) for case in run["cases"]]
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=printable(run["suite"]), tests=str(len(tags)),
                       failures=str(tags.count("failure")), errors=str(tags.count("error")),
                       skipped=str(tags.count("skipped")),
                       time=f"{sum(case['seconds'] for case in run['cases']):.3f}")
    for result in run["cases"]:
        add_case(suite, result)
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode") + "\n"
