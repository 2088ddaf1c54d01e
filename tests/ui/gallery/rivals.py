"""The rivals, what they say, and rated games."""

from gallery.registry import stop, tour


@stop()
def first_title(hands):
    hands.app.go_home()


@tour()
def profiles(hands):
    hands.click("rivals")
    for rival in hands.scene.rivals:
        hands.click(f"rival.{rival.id}")
        yield rival.id
