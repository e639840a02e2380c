"""What a figure can do. Each verb turns an action into a plan, and changes nothing."""

from shamble.games.czft.verbs import builder, deeds, editor, fight, journeys, moves
from shamble.kit.engine import Verb

VERBS: dict[str, Verb] = {
    "move": moves.move,
    "climb": moves.climb,
    "follow": journeys.tag_along,
    "stance": moves.stance,
    "face": moves.face,
    "door": moves.door,
    "single": fight.fire,
    "burst": fight.fire,
    "auto": fight.fire,
    "lob": fight.lob,
    "strike": fight.strike,
    "grapple": fight.grapple,
    "aim": deeds.aim,
    "reload": deeds.reload,
    "treat": deeds.treat,
    "roll": deeds.roll,
    "group roll": deeds.group_roll,
    "wait": deeds.wait,
    "edit": editor.edit,
    "reroll": editor.reroll,
    "build": builder.build,
}
