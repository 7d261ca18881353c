"""Has SDL's renderer put the layers' textures together, on the GPU where there is one."""

from collections.abc import Hashable, Iterable, Iterator
from copy import copy
from math import inf

import pygame
from msgspec import Struct
from msgspec.structs import replace
from pygame._sdl2.video import Renderer, Texture

from appliance.core.frames import Look
from appliance.core.media import Cut
from appliance.screen.animator import Moving
from appliance.screen.contrast import in_high_contrast
from appliance.screen.film import Film
from appliance.screen.layers import Layer
from appliance.screen.marks import Backdrop, Mark, Picture, Video
from appliance.screen.picture_loader import PictureLoader
from appliance.screen.sprite_drawing import Point, SpriteDrawer
from appliance.screen.sprites import Placed, Placer, Sprite
from appliance.screen.textures import Textures
from appliance.screen.tv_mode import FULL_HD

LOADING_POLL_SECONDS = 0.03


class _Loaded(Struct):
    """All that is the same in each of a layer's frames."""

    layer: Layer
    contents: dict[Mark, Placed]
    runs: list[Placed | Video]  # marks that neither scroll nor play are joined, to be drawn in one go
    centre: Point
    window: pygame.Rect | None
    loading: bool


class Compositor:
    def __init__(
        self, renderer: Renderer, size: tuple[int, int], pictures: PictureLoader, look: Look
    ) -> None:
        zoom = max(1.0, min(size[0] / FULL_HD[0], size[1] / FULL_HD[1]))  # a larger display is sent 1080p
        renderer.scale = zoom, zoom
        self.look, self.textures = look, Textures(renderer)
        self.placer = Placer((round(size[0] / zoom), round(size[1] / zoom)), self.textures, pictures)
        self.drawer = SpriteDrawer(renderer, self.placer)
        self._pictures = pictures
        self._loaded: dict[Hashable, _Loaded] = {}
        self._prepared: dict[Hashable, _Loaded] = {}
        self._hidden: list[tuple[Layer, _Loaded | None]] | None = None  # until the frame is finished
        self._videos: dict[Cut, tuple[Film, pygame.Surface | None, Texture | None]] = {}
        self._outgoing: object = None  # the last frame's, freed after this one: a video takes a millisecond
        self._changes_in = inf

    def draw(self, layers: list[Moving], now: float, decorated: bool) -> float:
        """Returns how long until a text scrolls, a video plays on or a picture may have loaded."""
        self.finish_frame()
        self._changes_in, self._hidden = inf, []
        before, self._loaded = self._loaded, {}
        self._outgoing = before, self._videos
        shown: list[tuple[Moving, _Loaded]] = []
        for moving in layers:
            layer, opacity = moving.layer, moving.pose.opacity
            loaded = before.get(layer.key)
            if loaded is None or loaded.layer is not layer or loaded.loading:
                if opacity <= 0:
                    self._hidden.append((layer, loaded))
                    continue
                loaded = self._load(layer, loaded)
            self._loaded[layer.key] = loaded
            if opacity >= 1 and layer.marks and type(layer.marks[0]) is Backdrop:
                shown.clear()  # it covers them
            if opacity > 0:
                shown.append((moving, loaded))
        if self._videos:
            cuts = {mark.cut for moving in layers for mark in moving.layer.marks if isinstance(mark, Video)}
            self._videos = {cut: kept for cut, kept in self._videos.items() if cut in cuts}
        self.drawer.begin(decorated)
        for moving, loaded in shown:
            self._draw_layer(moving, loaded, now)
        self.drawer.clip_to(None)
        return self._changes_in

    def finish_frame(self) -> None:
        """What it needn't wait for: pictures, and hidden layers, which must be ready before they move."""
        if self._hidden is not None:
            for layer, loaded in self._hidden:
                self._loaded[layer.key] = self._load(layer, loaded)
            self._hidden = self._outgoing = None
            self._pictures.start()

    def prepare(self, layers: Iterable[Layer]) -> Iterator[None]:
        """Get the layers of pages that may come ready, one at a time, in place of the last ones."""
        self._prepared = {}
        for layer in layers:
            if not (layer.decoration or _has_a_picture(layer)):
                shown = self._loaded.get(layer.key)
                self._prepared[layer.key, layer.marks] = self._load(layer, shown and copy(shown))
                yield

    def _load(self, layer: Layer, before: _Loaded | None) -> _Loaded:
        for known in (before, self._prepared.get((layer.key, layer.marks))):
            if known and not known.loading and known.layer == layer:
                known.layer = layer
                return known
        placer, contents, turned = self.placer, before.contents if before else {}, bool(layer.angle)
        window = layer.window and placer.rect(layer.window)
        loaded = _Loaded(layer, {}, [], placer.point(*layer.area.centre), window, loading=False)
        run: Placed | None = None
        for mark in in_high_contrast(layer.marks) if self.look.high_contrast else layer.marks:
            if (placed := contents.get(mark)) is None or placed.loading:
                placed = placer.place(mark, turned)
            loaded.contents[mark] = placed
            if placed.loading:
                loaded.loading, self._changes_in = True, min(self._changes_in, LOADING_POLL_SECONDS)
            if placed.window or isinstance(mark, Video):
                loaded.runs.append(mark if isinstance(mark, Video) else placed)
                run = None
            elif run:
                run.sprites.extend(placed.sprites)
            else:
                loaded.runs.append(run := Placed(placed.sprites.copy()))
        return loaded

    def _draw_layer(self, moving: Moving, loaded: _Loaded, now: float) -> None:
        drawer, pose, centre, window = self.drawer, moving.pose, loaded.centre, loaded.window
        if window is not None and not window:
            return
        if angle := moving.layer.angle:
            pose = pose._replace(angle=pose.angle + angle)
        for run in loaded.runs:
            if isinstance(run, Video):
                drawer.draw(self._video(run, now), pose, centre, window)
            elif not run.window:
                drawer.draw(run.sprites, pose, centre, window)
            else:
                sprites, inner = (
                    self._scrolled(run, now - moving.since),
                    drawer.posed(run.window, pose, centre),
                )
                if clip := inner.clip(window) if window else inner:
                    drawer.draw(sprites, pose, centre, clip)

    def _scrolled(self, placed: Placed, age: float) -> list[Sprite]:
        offset, stays = (placed.scroll.reduced() if self.look.reduced_motion else placed.scroll).at(age)
        self._changes_in = min(self._changes_in, stays)
        shift = round(offset.x * self.placer.scale), round(offset.y * self.placer.scale)
        return [replace(sprite, rect=sprite.rect.move(shift)) for sprite in placed.sprites]

    def _video(self, video: Video, now: float) -> list[Sprite]:
        cut, seconds = video.cut, video.position if video.zero is None else now - video.zero
        film, last, texture = self._videos.get(cut) or (Film(cut, self._pictures.is_patient), None, None)
        picture, is_due = film.picture_at(seconds)
        if picture is not None and picture is not last:
            texture = self.textures.upload(picture, texture)
        self._videos[cut] = film, picture, texture
        if not is_due:
            self._changes_in = 0
        elif video.zero is not None:
            self._changes_in = min(self._changes_in, (0.5 - seconds * cut.rate) % 1 / cut.rate)
        return [Sprite(texture, self.placer.rect(video.area), is_opaque=True)] if texture else []


def _has_a_picture(layer: Layer) -> bool:
    """A photo takes too much room to keep on a guess."""
    return any(isinstance(mark, Picture) for mark in layer.marks)
