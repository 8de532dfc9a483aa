from types import SimpleNamespace

from jinja2 import Template

from app.web.jeopardy.regions import Region


def test_views_share_a_rendering_only_if_they_agree_on_all_that_it_read():
    renders = []
    template = Template("{{ note(1) or '' }}{{ v.secret if v.mover else 'waiting' }}{{ vote }}")
    region, context = Region(template), {"note": renders.append}

    def render(mover, secret, **more):
        return region.render(SimpleNamespace(mover=mover, secret=secret), context | more)

    assert [render(False, "a"), render(False, "b")] == ["waiting", "waiting"]
    assert len(renders) == 1
    assert [render(True, "a"), render(True, "b"), render(False, "c")] == ["a", "b", "waiting"]
    assert render(False, "a", vote=2) == "waiting2"
