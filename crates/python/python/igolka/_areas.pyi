# Made by stubs.py.
# ruff: noqa: E501
# fmt: off
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, Unpack

from ._answer import Answer
from ._asking import Options

class _Board:
    def colour(self, piece: str, size: int | Iterable[int], *, colours: int | None = None, holes: Iterable[str] | None = None, torus: bool | None = None, with_: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """How few colours give every two squares that are a move apart different ones?"""
    def cover(self, pieces: Iterable[Mapping[str, Any]], size: int | Iterable[int], *, bishops: Literal['same', 'opposite'] | None = None, given: Iterable[Mapping[str, Any]] | None = None, holes: Iterable[str] | None = None, through: bool | None = None, torus: bool | None = None, total: bool | None = None, with_: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """How many squares can a set of pieces hold or attack?"""
    def crowd(self, place: Iterable[Mapping[str, Any]], most: str, size: int | Iterable[int], *, holes: Iterable[str] | None = None, torus: bool | None = None, with_: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """How many pieces of one kind fit beside an army, if no piece attacks another of its own kind? A piece of another kind does not block."""
    def dominate(self, piece: str, size: int | Iterable[int], *, all: bool | None = None, classes: bool | None = None, count: bool | None = None, holes: Iterable[str] | None = None, independent: bool | None = None, pieces: int | None = None, torus: bool | None = None, total: bool | None = None, with_: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """How few pieces attack every empty square?"""
    def graph(self, piece: str, size: int | Iterable[int], *, format: Literal['dimacs', 'graph6', 'dot'] | None = None, holes: Iterable[str] | None = None, torus: bool | None = None, with_: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """What is a piece's graph on this board?"""
    def independent(self, piece: str, size: int | Iterable[int], *, all: bool | None = None, classes: bool | None = None, count: bool | None = None, holes: Iterable[str] | None = None, pieces: int | None = None, torus: bool | None = None, with_: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """How many pieces can stand on the board so that none attacks another?"""
    def peace(self, piece: str, size: int | Iterable[int], *, holes: Iterable[str] | None = None, torus: bool | None = None, with_: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """How large can a white and a black army be, if they are equal and neither attacks the other?"""
    def swap(self, piece: str, size: int | Iterable[int], white: Iterable[str], black: Iterable[str], *, alternate: bool | None = None, count: bool | None = None, holes: Iterable[str] | None = None, no_attack: bool | None = None, torus: bool | None = None, with_: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """How few moves put each colour on the other's squares? Nothing is captured."""
    def table(self, size: int | Iterable[int], *, classes: bool | None = None, holes: Iterable[str] | None = None, torus: bool | None = None, with_: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """For each of the six pieces: the most that leave one another alone, the fewest that guard the board, and the number of ways for each."""

board: _Board

class _Cipher:
    def crack(self, *, alphabet: str | None = None, at: int | None = None, crib: str | None = None, effort: int | None = None, kind: Literal['caesar', 'scytale', 'vigenere', 'beaufort', 'columnar', 'substitution', 'periodic', 'nomenclator', 'pad'] | None = None, language: str | None = None, model: Mapping[str, Any] | None = None, period: int | None = None, pins: Mapping[str, Any] | None = None, text: str | None = None, **options: Unpack[Options]) -> Answer:
        """What does the cryptogram say?"""
    def decrypt(self, kind: Literal['caesar', 'scytale', 'vigenere', 'beaufort', 'columnar', 'substitution', 'periodic', 'nomenclator', 'pad'], key: str, text: str, *, alphabet: str | None = None, is_key_new: bool | None = None, language: str | None = None, **options: Unpack[Options]) -> Answer:
        """What does the key make of the text?"""
    def drag(self, texts: Iterable[str], crib: str, alphabet: str, *, at: int | None = None, language: str | None = None, **options: Unpack[Options]) -> Answer:
        """Two cryptograms share a pad, and one holds the crib. What does the other say there?"""
    def encrypt(self, kind: Literal['caesar', 'scytale', 'vigenere', 'beaufort', 'columnar', 'substitution', 'periodic', 'nomenclator', 'pad'], key: str, text: str, *, alphabet: str | None = None, is_key_new: bool | None = None, language: str | None = None, **options: Unpack[Options]) -> Answer:
        """What does the key make of the text?"""
    def forge(self, text: str, plain: str, alphabet: str, **options: Unpack[Options]) -> Answer:
        """Which pad turns the cryptogram into a plaintext of one's own choosing?"""
    def stats(self, text: str, *, alphabet: str | None = None, language: str | None = None, **options: Unpack[Options]) -> Answer:
        """What do the counts of a cryptogram show?"""

cipher: _Cipher

class _Enigma:
    def bombe(self, crib: str, text: str, *, at: int | None = None, box: int | None = None, language: str | None = None, plugs: str | None = None, reflector: str | None = None, rings: str | None = None, rotors: str | None = None, start: str | None = None, **options: Unpack[Options]) -> Answer:
        """Which key makes the message read best, of those that put these words in it?"""
    def crack(self, text: str, *, box: int | None = None, language: str | None = None, plugs: str | None = None, reflector: str | None = None, rings: str | None = None, rotors: str | None = None, start: str | None = None, **options: Unpack[Options]) -> Answer:
        """Which key makes the message read best?"""
    def keys(self, box: int, plugs: int, **options: Unpack[Options]) -> Answer:
        """How many ways are there to order three rotors, start them and plug the board? Rings do not count."""
    def rejewski(self, indicators: Iterable[str], *, box: int | None = None, plugs: str | None = None, reflector: str | None = None, rings: str | None = None, rotors: str | None = None, start: str | None = None, **options: Unpack[Options]) -> Answer:
        """Which key makes each of these six letters a doubled three?"""
    def run(self, reflector: str, rotors: str, rings: str, start: str, plugs: str, text: str, **options: Unpack[Options]) -> Answer:
        """Which lamps light for this text? The same key enciphers and deciphers."""

enigma: _Enigma

class _Fifteen:
    def list(self, puzzles: Iterable[Mapping[str, Any]], **options: Unpack[Options]) -> Answer:
        """Solve each of these. They share their databases, and the threads."""
    def solve(self, size: int | Iterable[int], tiles: Iterable[int], goal: Iterable[int], **options: Unpack[Options]) -> Answer:
        """In how few moves can the tiles be slid to the goal? A move slides one tile into the blank."""

fifteen: _Fifteen

class _Game:
    def dice(self, expression: str, *, at_least: int | None = None, at_most: int | None = None, **options: Unpack[Options]) -> Answer:
        """How likely is each total of these dice?"""
    def envelopes(self, count: int, goal: Literal['score', 'best'], *, skip: int | None = None, **options: Unpack[Options]) -> Answer:
        """When should one stop opening envelopes, and what is that worth?"""
    def monopoly(self, board: Literal['london', 'us'], jail: Literal['short', 'long'], **options: Unpack[Options]) -> Answer:
        """Where do a Monopoly player's rolls end, in the long run?"""
    def nim(self, heaps: Iterable[int | str], *, misere: bool | None = None, **options: Unpack[Options]) -> Answer:
        """Who wins this position of Nim, and by which moves?"""
    def octal(self, code: str, *, heaps: Iterable[int | str] | None = None, **options: Unpack[Options]) -> Answer:
        """What is the period of this octal game, and who wins these heaps? The last move wins."""
    def pick15(self, after: Iterable[int], **options: Unpack[Options]) -> Answer:
        """How does pick-15 end from here, and which numbers keep that result?"""
    def take(self, heaps: Iterable[int | str], moves: Iterable[int], *, misere: bool | None = None, **options: Unpack[Options]) -> Answer:
        """Who wins this subtraction game, and by which moves?"""

game: _Game

class _Graph:
    def clique(self, graph: Any, *, count: bool | None = None, **options: Unpack[Options]) -> Answer:
        """How many vertices can be chosen so that every two are joined?"""
    def colour(self, graph: Any, *, colours: int | None = None, **options: Unpack[Options]) -> Answer:
        """How few colours give the two ends of every edge different ones?"""
    def dominate(self, graph: Any, *, count: bool | None = None, total: bool | None = None, **options: Unpack[Options]) -> Answer:
        """How few vertices can be chosen so that every other vertex has a chosen neighbour?"""
    def euler(self, network: Any, **options: Unpack[Options]) -> Answer:
        """Asks for a walk that crosses every edge once, as over the bridges of Königsberg."""
    def independent(self, graph: Any, *, count: bool | None = None, **options: Unpack[Options]) -> Answer:
        """How many vertices can be chosen so that no two are joined?"""

graph: _Graph

class _Latin:
    def complete(self, rows: Iterable[Iterable[int]], *, symbols: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """Can the blanks be filled so that the square is Latin?"""
    def count(self, order: int, **options: Unpack[Options]) -> Answer:
        """How many Latin squares are there?"""
    def orthogonal(self, order: int, squares: int, *, shuffle: bool | None = None, **options: Unpack[Options]) -> Answer:
        """Asks for Latin squares of which any two, laid one on the other, show every pair of numbers."""

latin: _Latin

class _League:
    def can(self, team: str, place: int, points: str, teams: Iterable[Mapping[str, Any]], fixtures: Iterable[Mapping[str, Any]], *, as_of: str | None = None, supplied: int | None = None, **options: Unpack[Options]) -> Answer:
        """Can the team finish in this place or higher, if ties fall its way?"""
    def table(self, points: str, teams: Iterable[Mapping[str, Any]], fixtures: Iterable[Mapping[str, Any]], *, as_of: str | None = None, bottom: int | None = None, supplied: int | None = None, top: int | None = None, **options: Unpack[Options]) -> Answer:
        """How high and how low can each team finish?"""

league: _League

class _Magic:
    def check(self, rows: Iterable[Iterable[int | str]], **options: Unpack[Options]) -> Answer:
        """Is this square magic, and of what kind?"""
    def complete(self, rows: Iterable[Iterable[int]], numbers: Iterable[int], repeats: bool, *, sum: int | None = None, **options: Unpack[Options]) -> Answer:
        """Can the blanks be filled so that the square is magic?"""
    def count(self, order: int, **options: Unpack[Options]) -> Answer:
        """How many magic squares hold the numbers from 1 to the square of the order?"""
    def make(self, order: int, **options: Unpack[Options]) -> Answer:
        """Asks for a magic square of the numbers from 1 to the square of the order."""

magic: _Magic

class _Mines:
    def play(self, level: Mapping[str, Any], start: Literal['safe', 'opening'], games: int, **options: Unpack[Options]) -> Answer:
        """What share of random games does the player win?"""
    def solve(self, board: Iterable[str], *, mines: int | None = None, quick: bool | None = None, **options: Unpack[Options]) -> Answer:
        """Where can the mines be, and which cell should be opened next?"""

mines: _Mines

class _Pack:
    def bins(self, capacity: float | str | Decimal | Fraction, items: Iterable[Any], *, kerf: float | str | Decimal | Fraction | None = None, **options: Unpack[Options]) -> Answer:
        """How few bins of one capacity hold all the pieces?"""
    def fill(self, capacity: float | str | Decimal | Fraction, items: Iterable[Any], *, count: bool | None = None, exact: bool | None = None, kerf: float | str | Decimal | Fraction | None = None, **options: Unpack[Options]) -> Answer:
        """Which pieces come nearest to the capacity without passing it?"""
    def knapsack(self, capacity: float | str | Decimal | Fraction, items: Iterable[Any], *, kerf: float | str | Decimal | Fraction | None = None, **options: Unpack[Options]) -> Answer:
        """Which pieces that fit together are worth the most?"""

pack: _Pack

class _Route:
    def postman(self, network: Any, **options: Unpack[Options]) -> Answer:
        """Asks for the shortest closed walk that crosses every edge at least once."""
    def stations(self, network: Any, *, change: float | None = None, timetable: Mapping[str, Any] | None = None, **options: Unpack[Options]) -> Answer:
        """Asks for the quickest walk that visits every station, from any one to any other."""
    def tsp(self, cities: Any, *, fixed: Iterable[Iterable[int]] | None = None, from_: Any | None = None, open: bool | None = None, quick: bool | None = None, to: Any | None = None, within: float | None = None, **options: Unpack[Options]) -> Answer:
        """Asks for the shortest route through every city."""

route: _Route

class _Signal:
    def decode(self, code: Literal['semaphore', 'chappe', 'popham', 'morse'], text: str, *, russian: bool | None = None, **options: Unpack[Options]) -> Answer:
        """Which text do these signs send?"""
    def encode(self, code: Literal['semaphore', 'chappe', 'popham', 'morse'], text: str, **options: Unpack[Options]) -> Answer:
        """Which signs send this text?"""

signal: _Signal

class _Sudoku:
    def count(self, grid: str, *, diagonal: bool | None = None, limit: int | None = None, marks: Mapping[str, Any] | None = None, regions: Iterable[int] | None = None, size: int | None = None, symbols: str | None = None, **options: Unpack[Options]) -> Answer:
        """Count a puzzle's solutions."""
    def count_list(self, puzzles: Iterable[Mapping[str, Any]], **options: Unpack[Options]) -> Answer:
        """Answer each of these."""
    def explain(self, grid: str, *, diagonal: bool | None = None, hint: bool | None = None, marks: Mapping[str, Any] | None = None, regions: Iterable[int] | None = None, size: int | None = None, symbols: str | None = None, **options: Unpack[Options]) -> Answer:
        """Solve a puzzle step by step."""
    def explain_list(self, puzzles: Iterable[Mapping[str, Any]], **options: Unpack[Options]) -> Answer:
        """Answer each of these."""
    def generate(self, count: int, *, diagonal: bool | None = None, difficulty: Literal['easy', 'medium', 'hard', 'expert', 'extreme'] | None = None, regions: Iterable[int] | None = None, size: int | None = None, symmetry: Literal['none', 'half-turn', 'quarter-turn', 'mirror', 'flip', 'diagonal', 'full'] | None = None, **options: Unpack[Options]) -> Answer:
        """Make puzzles."""
    def grids(self, size: int, *, classes: bool | None = None, **options: Unpack[Options]) -> Answer:
        """Count the ways to fill an empty grid with the usual boxes."""
    def solve(self, grid: str, *, diagonal: bool | None = None, marks: Mapping[str, Any] | None = None, regions: Iterable[int] | None = None, size: int | None = None, symbols: str | None = None, **options: Unpack[Options]) -> Answer:
        """Solve a puzzle."""
    def solve_list(self, puzzles: Iterable[Mapping[str, Any]], **options: Unpack[Options]) -> Answer:
        """Answer each of these."""

sudoku: _Sudoku

class _Ugolki:
    def best(self, size: int | Iterable[int], house: Iterable[str], directions: Literal['orthogonal', 'diagonal', 'all'], lines: int, *, after: Iterable[str] | None = None, depth: int | None = None, holes: Iterable[str] | None = None, leave_by: int | None = None, salta: bool | None = None, start: Mapping[str, Any] | None = None, **options: Unpack[Options]) -> Answer:
        """What is the best move here?"""
    def match(self, size: int | Iterable[int], house: Iterable[str], directions: Literal['orthogonal', 'diagonal', 'all'], players: Iterable[str], games: int, opening: int, *, holes: Iterable[str] | None = None, leave_by: int | None = None, salta: bool | None = None, **options: Unpack[Options]) -> Answer:
        """How much stronger is one player than another?"""
    def mirror(self, size: int | Iterable[int], house: Iterable[str], directions: Literal['orthogonal', 'diagonal', 'all'], *, holes: Iterable[str] | None = None, leave_by: int | None = None, salta: bool | None = None, **options: Unpack[Options]) -> Answer:
        """Can Black copy White's moves for as long as the game lasts?"""
    def moves(self, size: int | Iterable[int], house: Iterable[str], directions: Literal['orthogonal', 'diagonal', 'all'], *, after: Iterable[str] | None = None, from_: Any | None = None, holes: Iterable[str] | None = None, leave_by: int | None = None, salta: bool | None = None, start: Mapping[str, Any] | None = None, **options: Unpack[Options]) -> Answer:
        """Which moves does the side to move have?"""
    def perft(self, size: int | Iterable[int], house: Iterable[str], directions: Literal['orthogonal', 'diagonal', 'all'], depth: int, *, after: Iterable[str] | None = None, holes: Iterable[str] | None = None, leave_by: int | None = None, salta: bool | None = None, start: Mapping[str, Any] | None = None, **options: Unpack[Options]) -> Answer:
        """How many sequences of this many moves, of either side, start here?"""
    def replay(self, size: int | Iterable[int], house: Iterable[str], directions: Literal['orthogonal', 'diagonal', 'all'], *, after: Iterable[str] | None = None, holes: Iterable[str] | None = None, leave_by: int | None = None, review: bool | None = None, salta: bool | None = None, start: Mapping[str, Any] | None = None, stated: Literal['white', 'draw', 'black'] | None = None, transfer: Mapping[str, Any] | None = None, **options: Unpack[Options]) -> Answer:
        """How does this record end? One that breaks the rules is refused."""
    def solve(self, size: int | Iterable[int], house: Iterable[str], directions: Literal['orthogonal', 'diagonal', 'all'], *, after: Iterable[str] | None = None, holes: Iterable[str] | None = None, leave_by: int | None = None, salta: bool | None = None, start: Mapping[str, Any] | None = None, **options: Unpack[Options]) -> Answer:
        """Who wins from here with perfect play, and by which moves?"""
    def transfer(self, size: int | Iterable[int], directions: Literal['orthogonal', 'diagonal', 'all'], from_: Iterable[str], to: Iterable[str], *, count: bool | None = None, holes: Iterable[str] | None = None, **options: Unpack[Options]) -> Answer:
        """How few moves take an army, whose pieces are alike, to its goal?"""

ugolki: _Ugolki
