"""Telling the templates that decaybench ships, which anyone can read, from an organizer's own."""

from functools import cache

from decaybench.competition.shipped import public_template_folders
from decaybench.problems.templates import Template, read_templates


def is_public(template: Template) -> bool:
    """Judged by wording, as renaming a template hides nothing."""
    return not _public_wordings().isdisjoint(template.wordings)


@cache
def _public_wordings() -> frozenset[str]:
    templates = (template for folder in public_template_folders() for template in read_templates(folder))
    return frozenset(wording for template in templates for wording in template.wordings)
