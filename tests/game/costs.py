"""Large levels that are mostly empty."""
import tap
from command import cli


def test_many_sparse_layers_go_to_tiled_and_back(folder):
    """Its theme has no rules, since the game's own lay a tile of ground in every cell."""
    side = 750
    terrain = f"<row>{'.' * side}</row>" * (side - 1) + f"<row>{'.' * (side - 1)}#</row>"
    layers = "".join(f'<layer name="art {i}">{"<row/>" * (i * 11)}<row>{". " * (side - 2 - i * 11)}1 2h</row></layer>'
                     for i in range(63))
    (folder / "a.level.xml").write_text(
        '<level format="2" game="blast"><settings theme="bare"/><themes><theme name="bare"/></themes>'
        f'<terrain>{terrain}</terrain><layers>{layers}<layer name="empty"/></layers>'
        '<objects><object type="player" x="0" y="0"/><object type="player" x="9" y="9"/></objects></level>')
    cli("format", folder / "a.level.xml", "-o", folder / "b.level.xml")
    cli("export", folder / "a.level.xml", "-o", folder / "a.tmx")
    assert (folder / "a.tmx").stat().st_size < 100000
    cli("import", folder / "a.tmx", "--game", "blast", "-o", folder / "c.level.xml")
    assert (folder / "c.level.xml").read_text() == (folder / "b.level.xml").read_text()


tap.run(globals())
