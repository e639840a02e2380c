"""The outbreak campaign, for any game. docs/rules/campaign.md has its rules.

A `Campaign` is plain data, and holds secrets: show people its `view`. Each turn is `choose`, then
`stage` for the game, and then `conclude` or `enter` with its result.
"""

from shamble.campaigns.checking import checked, decoded
from shamble.campaigns.outings import stage
from shamble.campaigns.results import Entered, Fared
from shamble.campaigns.rules import Rules, usual_rules
from shamble.campaigns.state import Campaign, Choice, Entry, Grave, Place, Secret, Vehicle
from shamble.campaigns.turns import Newcomer, choose, conclude, dismiss, enter, recruit, start
from shamble.campaigns.views import Briefing, CampaignView, Member, Reader, briefing, view

__all__ = [
    "Briefing",
    "Campaign",
    "CampaignView",
    "Choice",
    "Entered",
    "Entry",
    "Fared",
    "Grave",
    "Member",
    "Newcomer",
    "Place",
    "Reader",
    "Rules",
    "Secret",
    "Vehicle",
    "briefing",
    "checked",
    "choose",
    "conclude",
    "decoded",
    "dismiss",
    "enter",
    "recruit",
    "stage",
    "start",
    "usual_rules",
    "view",
]
