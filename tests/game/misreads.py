"""Numbers and encodings that could be read in more than one way."""
import tap
from command import cli

LEVEL = """<level format="1" game="woods">
<title>{title}</title>
<terrain><row>.....</row></terrain>
{rest}
</level>
"""
POLISH = "Ściana łąki"


def level(declared=None, title=POLISH, rest=""):
    declaration = f'<?xml version="1.0" encoding="{declared}"?>\n' if declared else ""
    return declaration + LEVEL.format(title=title, rest=rest)


def saved(folder, data, name="a.level.xml"):
    (folder / name).write_bytes(data)
    return folder / name


def marked(text):
    return [("\ufeff" + text).encode(encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")]


def test_xml_is_read_by_its_mark_or_else_by_its_declaration(folder):
    # Long enough to cross libxml2's buffers, with characters that have a carriage return among their bytes.
    title = POLISH + " čഊ🎲" * 3000
    for data in [level(title=title).encode(), *marked(level(title=title)), *marked("\r\n \n" + level("UTF-16", title)),
                 *marked(level("ISO-8859-1", title)), *marked(level("UTF-8", title).replace("\n", "\r"))]:
        assert f"<title>{title}</title>" in cli("format", saved(folder, data)).stdout, data[:100]
    for encoding, title in (("windows-1250", POLISH), ("ISO-8859-2", POLISH), ("KOI8-R", "Стена"), ("Shift_JIS", "表の壁")):
        data = ("\n\n" + level(encoding, title)).encode(encoding)
        assert f"<title>{title}</title>" in cli("format", saved(folder, data)).stdout, encoding


def test_an_undeclared_encoding_is_refused_with_the_remedy(folder):
    for declared in (None, "UTF-8"):
        message = cli("check", saved(folder, level(declared).encode("cp1250")), status=1).stderr
        assert f":{3 if declared else 2}:" in message and "not UTF-8" in message and "save it" in message, message
    table = f"name;x;y;width;height\n{POLISH};1;1;2;1\n"
    for data in (table.encode("cp1250"), table.encode("utf-16-le"), table.encode() + b"\xf4\x90\x80\x80"):
        message = cli("import", saved(folder, data, "t.csv"), "--game", "blast", status=1).stderr
        assert "not UTF-8" in message and "CSV UTF-8" in message, message
    for data in marked(table):
        assert POLISH in cli("import", saved(folder, data, "t.csv"), "--game", "blast").stdout


def test_a_wrong_declaration_gets_one_message(folder):
    for data in (level("no-such-thing").encode(), level("UTF-16").encode(), level("US-ASCII").encode(),
                 level("windows-1252", "Ł" * 9).encode(), level("windows-1252", "a" * 9000 + "Ł").encode()):
        message = cli("check", saved(folder, data), status=1).stderr
        assert len(message.splitlines()) == 1 and "save it as UTF-8" in message, (data[:60], message)


def test_lines_and_limits_hold_in_every_encoding(folder):
    def element(count, name="a"):
        return "<x " + " ".join(f'{name}{i}="urn:{i}"' for i in range(count)) + "/>"

    crowded = ":7: error: an element has more attributes than the limit of 200"
    for rest, part in (('<settings acorns="many"/>', ":7: error: `acorns` must be a number"), (element(201), crowded),
                       (element(300000), crowded), (element(300000, "xmlns:a"), crowded)):
        text = "\n\n" + level("UTF-8", rest=rest)
        returns = text.replace("\n", "\r")
        for data in (returns.encode(), returns.encode("utf-16"), *marked(text.replace("\n", "\r\n"))):
            assert part in cli("check", saved(folder, data), status=1).stderr, data[:200]
    assert 'a199="urn:199"' in cli("format", saved(folder, level(rest=element(200)).encode("utf-16"))).stdout


def test_a_thousand_is_never_read_as_one(folder):
    both = "could be 1 or 1000"
    for number in ("1,000", "1.000"):
        assert both in cli("check", saved(folder, level(rest=f'<settings acorns="{number}"/>').encode()), status=1).stderr
        assert both in cli("run", "woods", "--set", f"acorns={number}", status=2).stderr
        assert both in cli("run", "woods", "--ticks", number, status=2).stderr
        assert both in cli("run", "woods", "--inputs", saved(folder, f"{number} 1 wave".encode(), "a.inputs"), status=1).stderr
        table = saved(folder, f'name,block,x,y,width,height\nlong,wall,0,0,"{number}",1\n'.encode(), "t.csv")
        assert both in cli("import", table, "--game", "blast", status=1).stderr
    tiled = b'<map width="1" height="1" tilewidth="1,000" tileheight="8"/>'
    assert both in cli("import", saved(folder, tiled, "a.tmx"), "--game", "blast", status=1).stderr
    assert both in cli("check", saved(folder, b"object a { property coins = 1,000 }", "a.clock")).stderr


def test_decimals_and_exponents_are_read(folder):
    runs = {cli("run", "woods", "--ticks", 9, "--inputs", saved(folder, f"0 1 fire {angle}".encode(), "a.inputs")).stdout
            for angle in ("45", "45.000", "4,5E+01")}
    assert len(runs) == 1
    table = saved(folder, b"x;y;width;height\n1,125;2,500;1,5;1.0E+00\n", "t.csv")
    assert 'x="1.125" y="2.5" width="1.5" height="1"' in cli("import", table, "--game", "woods").stdout
    assert "could be 1.125 or 1125" in cli("import", table, "--game", "blast", status=1).stderr


def test_a_declaration_that_outlived_its_encoding_is_named(folder):
    text = '<?xml version="1.0" encoding="ISO-8859-1"?><level format="1" game="briscola"><title>Été</title></level>'
    (path := folder / "l.xml").write_bytes(text.encode("latin-1"))
    assert "Été" in cli("format", path).stdout
    path.write_bytes(text.encode())
    assert "says that it is in ISO-8859-1, but its text looks like UTF-8" in cli("format", path, status=1).stderr


def test_three_decimals_in_a_level_are_decimals_where_fractions_are_allowed(folder):
    (path := folder / "l.xml").write_text('<level format="1" game="woods"><terrain><row>....</row></terrain><obstacles>'
                                          '<obstacle x="0" y="0" width="1.500" height="1.000"/></obstacles></level>')
    assert 'width="1.5" height="1"' in cli("format", path).stdout


tap.run(globals())
