"""`python -m tests.soak`: the long night. It stops at the first thing that is lost, stuck or leaked."""

import argparse
import os

from tests.soak import damage, evenings, night, taps

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--evenings", type=int, default=1000, help="how many, in virtual time")
parser.add_argument("--evening", type=int, metavar="SEED", help="play only this one")
parser.add_argument("--damaged", type=int, default=1000, help="how many damaged state folders")
parser.add_argument("--folder", type=int, metavar="N", help="try only this one of them")
parser.add_argument("--nervous", type=int, default=10, help="how many evenings of doubled taps, in Chromium")
parser.add_argument("--minutes", type=float, default=10, help="of the real processes")
parser.add_argument("--kills", type=int, default=200)
parser.add_argument("--short", action="store_true", help="a little of each part, in about three minutes")
if parser.parse_args().short:
    parser.set_defaults(evenings=30, damaged=60, nervous=1, minutes=1, kills=15)
args = parser.parse_args()
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
if args.evening is not None:
    evenings.evening(args.evening)
elif args.folder is not None:
    damage.main(args.damaged, args.folder)
else:
    if args.evenings:
        evenings.main(args.evenings)
    if args.damaged:
        damage.main(args.damaged)
    if args.nervous:
        taps.main(args.nervous)
    if args.minutes:
        night.main(args.minutes, args.kills)
