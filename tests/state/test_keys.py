from hypothesis import given, settings
from hypothesis import strategies as st
from redis.crc import key_slot

from state import keys
from state.records import Job

names = st.text(alphabet="a1:{}io\n", max_size=6)


def test_each_shard_has_a_sixteenth_of_the_slots():
    assert [key_slot(shard.encode()) // 1024 for shard in keys.SHARDS] == list(range(16))


@settings(derandomize=True, deadline=None)
@given(names, st.none() | names)
def test_any_ids_survive_in_keys_and_jobs(chat, table_id):
    assert keys.parse_job(keys.job_member(Job(chat, table_id))) == Job(chat, table_id)
    assert keys.parse(keys.key("inbox", chat)) == ("inbox", chat)
    home = keys.key("game", keys.home_table(chat))
    assert key_slot(keys.key("inbox", chat).encode()) == key_slot(home.encode())


def test_message_labels_do_not_collide():
    assert keys.message_label("a:1", "2") != keys.message_label("a", "1:2")
