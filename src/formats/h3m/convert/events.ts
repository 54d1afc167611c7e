import type { WrittenEvent } from '../../../map/scenario/written';
import type { Timed } from '../parse/town';
import type { Context } from './context';
import { effects, say } from './effects';
import type { Placed } from './layout';
import { audience } from './players';

const timedEvent = (context: Context, event: Timed, town?: Placed): ReadonlyArray<WrittenEvent> => {
  const whom = audience(context.file, event.players, event.humans, event.computers);
  context.omissions.harmless('Events for nobody who plays', 'left out', whom === undefined);
  if (whom === undefined) return [];

  const buildings = town ? context.writer.buildings(context, town, event.buildings ?? []) : [];
  const recruits = (event.recruits ?? []).map((count, at) => ({ type: 'recruits', tier: at + 1, count }));
  return [
    {
      day: event.firstDay + 1,
      ...(event.every > 0 && { every: event.every }),
      ...whom,
      ...(town && { object: context.directory.refer(town) }),
      gives: [
        ...say(event.message),
        ...effects(context, { resources: event.resources }),
        ...buildings.map((building) => ({ type: 'building', building })),
        ...recruits.filter(({ count }) => count > 0),
      ],
    },
  ];
};

/** The map's own timed events, then those of its towns. */
export const timedEvents = (context: Context): ReadonlyArray<WrittenEvent> => [
  ...context.file.events.flatMap((event) => timedEvent(context, event)),
  ...context.directory
    .all('Town')
    .flatMap((town) =>
      town.details.type === 'town'
        ? town.details.events.flatMap((event) => timedEvent(context, event, town))
        : [],
    ),
];
