"""Tells the hosts when the TV can't show a question's picture, since they may have their backs to it."""

from appliance.core.frames import Frame, GamePage
from appliance.core.inputs import MainThreadCall, Post
from appliance.core.views import Face
from appliance.scenes.scene import Attachment, Caution, SceneStack
from appliance.screen.picture_loader import PictureLoader

WARNING = Caution(
    "lost-picture",
    "The TV can't show a picture",
    "Its file is missing or damaged, so void any question that needs it.",
)


class LostPictures(Attachment):
    def __init__(self, stack: SceneStack, pictures: PictureLoader, post: Post) -> None:
        self._pictures = pictures
        self._faces: tuple[Face | None, ...] = ()
        pictures.on_loss = lambda: post(MainThreadCall(stack.now, lambda: None))  # so that phones are told

    def dress(self, frame: Frame) -> Frame:
        page = frame.page
        self._faces = (page.view.face, *page.view.cards) if isinstance(page, GamePage) else ()
        return frame

    def warning(self) -> Caution | None:
        lost = self._pictures.lost
        return WARNING if lost and any(face and face.picture in lost for face in self._faces) else None
