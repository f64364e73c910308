"""From raw edges to gestures. It knows no game and no button's meaning."""
