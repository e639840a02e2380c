"""CPU seconds for the bot to play a campaign, and to get each outing ready, with its win rate.

uv run python -m benchmarks.campaigns [RUNS [GAME ...]]
"""

import sys
from time import process_time

from shamble import campaigns
from shamble.campaigns.bot import take_turn
from shamble.core import catalogue
from shamble.lab.campaigns import played_by_bots, seed_of


def play(game, seed, waits):
    campaign = campaigns.start(game, seed)
    while not campaign.over:
        began = process_time()
        campaign = take_turn(campaign)
        if campaign.outing:
            world = campaigns.stage(campaign)
            world.game.view(world)
            waits.append(process_time() - began)
            campaign = campaigns.conclude(campaign, played_by_bots(campaign, world))
    return campaign.over.result == "won"


def main(runs="20", *games):
    print(f"{'Game':10}{'Won':>6}{'A campaign':>12}{'An outing ready':>17}{'at worst':>10}")
    for game in games or catalogue.games():
        began, waits = process_time(), []
        wins = [play(game, seed_of(1, number), waits) for number in range(int(runs))]
        each, usual = (process_time() - began) / len(wins), sum(waits) / len(waits)
        print(f"{game:10}{sum(wins) / len(wins):6.0%}{each:12.2f}{usual:17.2f}{max(waits):10.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
