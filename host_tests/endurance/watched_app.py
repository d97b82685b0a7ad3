"""Runs on both interpreters, and on the linked game too: an App that lists its notices."""

from pocket21.app import App


class WatchedApp(App):
    def __init__(self, folder, seed):
        self.notices = []
        super().__init__(folder, seed)

    def notify(self, title, *lines):
        self.notices.append(title)
        super().notify(title, *lines)
