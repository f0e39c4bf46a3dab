import type { Day } from '../../contract/dates';
import { defineMessages } from '../../contract/messages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import {
  type DomainEvent,
  type EventSubject,
  loggedEvent,
  type Snapshot,
} from '../../platform/unit-of-work/domain-event';
import { Settings } from './settings.dto';

/** Stands for the studio in the activity log. */
const STUDIO: EventSubject = {
  kind: 'settings',
  id: '00000000-0000-0000-0000-000000000000',
  name: defineMessages('settings', { name: 'Studio settings' }).name,
  project_id: null,
};

const SETTINGS_CHANGED = { streams: [STREAMS.studio], change: refreshOf('settings') };

export function settingsUpdated(
  before: Settings,
  after: Settings,
  effectiveFrom?: Day,
): DomainEvent {
  return {
    ...loggedEvent('studio.updated', STUDIO, SETTINGS_CHANGED),
    before: { ...before },
    after: { ...after, ...(effectiveFrom && { effective_from: effectiveFrom }) },
  };
}

export const sendingResumed = (discarded: Snapshot): DomainEvent => ({
  ...loggedEvent('studio.sending_resumed', STUDIO, SETTINGS_CHANGED),
  before: { sending_paused: true },
  after: { sending_paused: false, ...discarded },
});
