"""A made-up class."""

from random import Random

from war.classroom.records.results import TaskResult
from war.classroom.records.tasks import Task
from war.maths.work import Attempt, Work

TABLES = Task("0a1b2c3d", "Oak class, Monday", "multiply-12", 42)
SUMS = Task("99887766", "Сложение", "add-10")
NAMES = ("Ada", "Ben", "Zoë", "محمد", "李明", "Оля", "McKay", "Ada", "Mary-Jane", "O'Neil", "प्रिया")


def work(right: str = "", missed: str = "") -> Work:
    marked = ((right, True), (missed, False))
    return tuple(Attempt(0, fact, is_right) for facts, is_right in marked for fact in facts.split())


def result(name="Ada", number=1, right="2x3 4x5", missed="7x8", task=TABLES):
    return TaskResult(task, f"{number:08x}", name).after(work(right, missed))


def whole_class(task: Task = TABLES, size: int = 40) -> list[TaskResult]:
    """Each has 24 problems, and is likelier to miss the bigger ones."""
    chance, results = Random(task.id), []
    for number in range(size):
        deal = chance if task.seed is None else Random(task.seed)
        pairs = [sorted(deal.choices(range(1, 13), k=2)) for _ in range(24)]
        played = tuple(Attempt(0, f"{a}x{b}", chance.random() > a * b / 260) for a, b in pairs)
        each = TaskResult(task, f"{chance.getrandbits(32):08x}", NAMES[number % len(NAMES)])
        each = each.after(played)
        results.append(each if number % 3 else each.after(work(" ".join(each.missed[:2]))))
    return results
