"""`python -m tests.bench.faults.full_house run` is the bot, sparing requests as if it had many tables."""

from bot.cli import main
from bot.delivery import context
from bot.delivery.machine import pacing

if __name__ == "__main__":
    context.FULL_HOUSE = 1
    pacing.PATIENT_FROM = 0
    main()
