from appliance.phones.publisher import FEWEST_PHONES_A_FRAME, GIVING_WAY_SECONDS, Publisher
from appliance.remote.exchange import Reply


class Line:
    def __init__(self, key):
        self.key, self.sent = key, []

    def send(self, sections, replies=()):
        self.sent.append(sections)


def test_a_hundred_phones_get_only_what_changed():
    publisher, lines = Publisher(lambda: False), [Line(str(n)) for n in range(100)]
    state = {"view": b"1", "scores": b"1", "timer": b"1"}

    def sections(key):
        return dict(state)

    def frames(now):
        while (due := publisher.wakes_at()) is not None and due <= now:
            publisher.publish(sections, now)

    for line in lines:
        publisher.add(line)
    frames(0)
    del state["timer"]
    for answer in range(60):  # all within a tenth of a second
        state["view"] = b"%d" % (answer + 2)
        publisher.outdate()
        frames(1 + answer / 600)
    frames(2)
    assert all(line.sent[1:] == [{"view": b"2", "timer": b"null"}, {"view": b"61"}] for line in lines)


def test_a_waiting_press_goes_first_but_a_stream_of_them_holds_no_phone_up_for_long():
    publisher, lines = Publisher(lambda: True), [Line(str(n)) for n in range(100)]
    for line in lines:
        publisher.add(line)
    for line in lines[80:]:
        publisher.reply(line, Reply("1"))
    publisher.publish(lambda key: {"view": b"1"}, 0)
    assert not any(line.sent for line in lines)
    served = []
    while publisher.wakes_at() is not None:
        publisher.publish(lambda key: {"view": b"1"}, GIVING_WAY_SECONDS)
        served.append([line for line in lines if line.sent])
    assert served[:2] == [lines[80:], lines[:FEWEST_PHONES_A_FRAME] + lines[80:]]
    assert all(line.sent == [{"view": b"1"}] for line in lines)
