import { refreshOf, STREAMS } from '../../contract/realtime';
import {
  type DomainEvent,
  type EventSubject,
  loggedEvent,
} from '../../platform/unit-of-work/domain-event';
import { Settings } from './settings.dto';

/** Stands for the studio in the activity log. */
const STUDIO: EventSubject = {
  kind: 'settings',
  id: '00000000-0000-0000-0000-000000000000',
  name: 'Studio settings',
  project_id: null,
};

export function settingsUpdated(before: Settings, after: Settings): DomainEvent {
  const push = { streams: [STREAMS.studio], change: refreshOf('settings') };
  return {
    ...loggedEvent('studio.updated', STUDIO, push),
    before: { ...before },
    after: { ...after },
  };
}
