import random

import pygame
from hypothesis import example, given
from hypothesis import strategies as st

from cardtable.ui.paint import shapes
from cardtable.ui.paint.cache import PictureCache
from cardtable.ui.paint.compositor import Compositor, Sprite

PICTURES = [shapes.box(14, 14, 3, colour, None, 0) for colour in ("#ff000080", "#00ff00c0")]
SPRITES = [Sprite.centred(picture, x, 10) for picture in PICTURES for x in (0, 10, 30, 58)]
sprites = st.lists(st.sampled_from(SPRITES), max_size=14)


@given(st.lists(st.tuples(sprites, sprites), min_size=2, max_size=6))
@example([([SPRITES[0], SPRITES[0], SPRITES[2]], []), ([SPRITES[0], SPRITES[2]], [])])
def test_patching_gives_the_picture_that_repainting_would(frames):
    screen = pygame.Surface((60, 20), depth=32)
    compositor = Compositor(screen, screen.copy())
    for resting, above in frames:
        compositor.draw(resting, above)
        patched = pygame.image.tobytes(screen, "RGB")
        compositor.repaint()
        assert pygame.image.tobytes(screen, "RGB") == patched


def test_a_crowd_of_sprites_is_patched_whole():
    chance, screen = random.Random(1), pygame.Surface((300, 170), depth=32)
    compositor = Compositor(screen, screen.copy())
    for _ in range(10):
        spots = [(chance.randint(-9, 309), chance.randint(-9, 179)) for _ in range(60)]
        compositor.draw([], [Sprite.centred(PICTURES[0], *spot) for spot in spots])
        patched = pygame.image.tobytes(screen, "RGB")
        compositor.repaint()
        assert pygame.image.tobytes(screen, "RGB") == patched


def test_the_cache_keeps_to_its_budget_by_dropping_the_oldest():
    cache = PictureCache()
    cache.budget = 3 * 400
    square = cache(lambda _: shapes.blank(10, 10))
    first, second = square(1), square(2)
    for key in (1, 3, 4):
        square(key)
    assert cache.used == cache.budget and square(1) is first and square(2) is not second
