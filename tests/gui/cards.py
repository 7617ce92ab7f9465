"""Briscola in the real window: the menu, hand-overs, results and resuming."""
import re

import tap
from driver import Program, until
from screen import pixels

CARD = re.compile(r"\w+ of (coins|cups|swords|batons)")


def named_cards(game):
    return [widget for widget in game.widgets() if CARD.search(widget.name + widget.description)]


def hand(game):
    return [widget for widget in named_cards(game) if "point" in widget.name]


def cream_share(place):
    """A face is mostly cream, and a back has only a cream border."""
    found = pixels(*place)
    return sum(colour == 0xfff8ec for colour in found) / len(found)


def open_menu(game):
    game.click("Briscola", "push button")
    game.click("Reduced")


def test_two_people_play_to_the_results_and_see_nothing_in_a_hand_over(folder):
    with Program(folder, "quadrille") as game:
        open_menu(game)
        game.click("Name of player 1")
        game.keys("ctrl+a")
        game.type("<b>Ada\t\t")
        game.type("<B>ada\t ")
        game.keys("Up", "Up", "Return", "alt+d")
        game.find("Players 1 and 2 have the same name")
        game.click("Name of player 2")
        game.keys("ctrl+a")
        game.type("Bea & co")
        game.keys("Return")
        places = set()
        for move in range(10):
            prompt = until(lambda: game.lookup("<b>Ada, ready?") or game.lookup("Bea & co, ready?"), "a hand-over")
            assert not named_cards(game)
            game.settle()
            assert all(cream_share(place) < 0.2 for place in places)
            # One game with both: Ada has the mouse, and Bea the keys.
            has_mouse = "Ada" in prompt.name
            game.click(prompt.name) if has_mouse else game.keys("space")
            cards = until(lambda: hand(game), "the hand")
            assert len(cards) == min(3, 5 - move // 2)
            until(lambda: cream_share(cards[0].place()) > 0.25, "a face")
            places.add(cards[0].place())
            for tip in (widget for widget in game.widgets() if widget.kind == "QdCoach"):
                left, _, width, _ = tip.place()
                assert left + width <= min(card.place()[0] for card in cards)
            if not has_mouse:
                game.keys("Right")
            # A face shows before the hand has quite turned over, and until then no card can be played.
            until(lambda: (game.click(cards[-1].name) if has_mouse else game.keys("Return")) or not hand(game), "the move")
            if move % 2:
                game.find("Clear the Table")
                assert len(named_cards(game)) == 2 and not hand(game)
                game.click("Clear the Table") if has_mouse else game.keys("Return")
        until(lambda: game.lookup("<b>Ada wins!") or game.lookup("Bea & co wins!") or game.lookup("It’s a draw"), "a result")
        assert not list((folder / "home/.local/share/quadrille/unfinished").iterdir())
        game.click("Rematch", "label")
        game.find("Only *")


def test_a_game_left_half_way_is_resumed_and_a_damaged_one_is_kept(folder):
    saved = folder / "home/.local/share/quadrille/unfinished/briscola.replay.xml"
    with Program(folder, "quadrille") as game:
        open_menu(game)
        assert game.lookup("Continue the Last Game") is None
        game.keys("F1")
        game.find("Trumps beat the rest")
        game.keys("Escape")
        game.wait_title("Quadrille")
        game.keys("alt+d")
        until(lambda: hand(game), "the hand")
        game.keys("h")
        game.find("The hard bot would play*")
        game.keys("space")
        game.find("Trumps: *")
        until(lambda: game.lookup("Trumps: *").name.endswith("2 cards to draw.") and hand(game), "the next turn")
        before = [card.name for card in named_cards(game)]
        game.keys("l")
        until(lambda: any("took the last trick" in widget.name for widget in game.widgets()), "the last trick")
    with Program(folder, "quadrille") as game:
        open_menu(game)
        game.click("Continue the Last Game", "label")
        until(lambda: [card.name for card in named_cards(game)] == before, "the same cards")
    damaged = saved.read_text().replace('seed="', 'seed="1')
    saved.write_text(damaged)
    with Program(folder, "quadrille") as game:
        open_menu(game)
        game.click("Continue the Last Game", "label")
        game.find("The last game cannot be continued")
    assert [path.read_text() for path in saved.parent.iterdir()] == [damaged] and not saved.exists()


tap.run(globals())
