import json
import pickle
import runpy
import signal
import threading
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import networkx
import numpy
import pytest

import igolka

HERE = Path(__file__).parent
STORED = sorted((HERE / "../../igolka/tests/stored").glob("*.json"))


def test_every_problem_has_a_function_and_a_current_stub():
    shipped = Path(igolka.__file__).with_name("_areas.pyi").read_text("utf-8")
    assert shipped == runpy.run_path(HERE / "../stubs.py")["stubs"]()
    assert shipped.count("    def ") == len(igolka.problems())


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_answer_opens_and_its_question_can_be_asked_again(path):
    stored = igolka.verify(path)
    again = igolka.solve(stored.problem, **stored.question, time_limit=0.1)
    assert again.question == stored.question


def test_numbers_come_as_pythons_own():
    assert igolka.board.dominate("queen", 8, count=True).count == 4860
    assert igolka.board.table(8).pieces["king"]["dominate"]["count"] == 3600
    assert igolka.game.envelopes(5, goal="score").value == Fraction(79, 20)
    terms = igolka.board.independent("queen", range(4, 8), count=True).answers
    assert [term["count"] for term in terms] == [2, 10, 4, 40]


def test_numbers_are_taken_exactly():
    assert igolka.game.nim([10**5000, 10**5000]).value == "loss"
    assert igolka.pack.fill(Decimal("0.3"), [Fraction(1, 10), 0.2, 0.25]).witness == [1, 2]
    assert igolka.pack.knapsack(4, [(3, 5), (2, 3), (2, 3)]).value == 6
    assert igolka.magic.check(numpy.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]])).status == "proved"
    assert igolka.route.tsp(numpy.array([[0, 0], [3, 4], [3, 0], [0, 4]])).value == 14


def test_a_networkx_graph_is_answered_in_its_own_nodes():
    grid = networkx.grid_2d_graph(4, 4)
    guards = igolka.graph.dominate(grid).witness
    assert len(guards) == 4 and networkx.is_dominating_set(grid, guards)
    assert sorted(igolka.graph.colour(networkx.Graph([(1, "1")])).witness, key=str) == [["1"], [1]]
    assert igolka.graph.euler(networkx.MultiGraph([(0, 1)] * 3)).value == "path"
    assert igolka.graph.euler(networkx.MultiGraph([(0, 1)] * 2)).value == "circuit"
    roads = networkx.cycle_graph(4)
    roads[0][1]["weight"] = 10
    assert igolka.route.tsp(roads, open=True, from_=1).witness == [1, 2, 3, 0]
    with pytest.raises(igolka.BadInput, match="undirected"):
        igolka.graph.clique(networkx.DiGraph([(0, 1)]))


def test_files_are_read_as_the_command_reads_them(tmp_path):
    path = tmp_path / "it's mine.csv"
    path.write_bytes("Аня;Боря\r\nБоря;Вера\r\nВера;Аня\r\n".encode("cp1251"))
    assert sorted(igolka.run("graph clique", path).witness) == ["Аня", "Боря", "Вера"]
    with pytest.warns(UserWarning, match="--threads"):
        igolka.run("igolka game nim 1 2 --threads 1")


def test_bad_input_and_false_answers_are_told_apart():
    with pytest.raises(igolka.BadInput, match="queen"):
        igolka.board.dominate("quen", 8)
    with pytest.raises(igolka.BadInput, match="torus"):
        igolka.board.dominate("queen", 8, tours=True)
    with pytest.raises(igolka.BadInput, match="time_limit"):
        igolka.board.dominate("queen", 8, time_limit=-1)
    forged = json.loads(igolka.board.dominate("king", 3).json()) | {"witness": ["a1"]}
    with pytest.raises(igolka.FalseAnswer):
        igolka.verify(json.dumps(forged))


def test_an_answer_is_shown_saved_and_proved(tmp_path):
    answer = igolka.board.colour("queen", 8, certificate=tmp_path / "nine", lang="ru")
    shown = answer._repr_mimebundle_()
    assert "<svg" in shown["image/svg+xml"] and "Откуда" in shown["text/plain"]
    for name in ["answer.json", "answer.png"]:
        answer.save(tmp_path / name)
    assert (tmp_path / "answer.png").read_bytes().startswith(b"\x89PNG")
    assert igolka.verify(tmp_path / "answer.json").evidence[1]["by"] == "lrat"
    assert pickle.loads(pickle.dumps(answer)).fields == answer.fields


def test_other_threads_run_and_ctrl_c_brings_the_best_so_far():
    # The timer needs the GIL, so this would never end if the search held it.
    threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(igolka.Interrupted) as caught:
        igolka.board.independent("queen", 26, count=True, time_limit=60)
    assert caught.value.answer.stats["stopped"] == "interrupt"
