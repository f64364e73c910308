from pi_app.runtime.keyboard import Keyboard


def test_keys_that_arrive_together_all_count_in_order_even_if_the_loop_is_late(sitting):
    sitting.play("do start")
    keyboard = Keyboard(sitting.rig.runtime)
    for button in ("right", "right", "bank", "right"):
        for down in (True, False):
            keyboard.receive("tv", {"button": button, "down": down})
    for _ in range(8):
        sitting.run("wait 0.2")
        keyboard.tick(sitting.rig.now_ms)
    board = sitting.board()
    assert (board["banked"], board["chain"]) == (100, 50)
