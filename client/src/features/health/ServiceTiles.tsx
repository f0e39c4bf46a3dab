import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { Chip } from '@/ui/Chip';
import { Notice } from '@/ui/States';
import type { SystemHealth } from './queries';

const STATES = {
  up: { label: t({ context: 'service', template: 'Up' }), tone: 'success' },
  full: { label: t('Disk full'), tone: 'danger' },
  down: { label: t({ context: 'service', template: 'Down' }), tone: 'danger' },
} as const;

interface Service {
  key: keyof SystemHealth['services'];
  name: string;
  up: string;
  down: string;
  full?: string;
}

const SERVICES: Service[] = [
  {
    key: 'database',
    name: 'PostgreSQL',
    up: t('Holds all records'),
    down: t('Nothing can be read or saved'),
    full: t('Saving can fail until there is room on its disk'),
  },
  {
    key: 'redis',
    name: 'Redis',
    up: t('Carries jobs and live changes'),
    down: t('Saving works; notifications and history wait'),
  },
  {
    key: 'storage',
    name: t('File store'),
    up: t('Holds attachments and pictures'),
    down: t('Files cannot be opened or uploaded'),
    full: t('Uploads can fail until there is room on its disk'),
  },
];

export function ServiceTiles({ health }: { health: SystemHealth }): ReactNode {
  return (
    <ul className="service-tiles" aria-label={t('Services')}>
      {SERVICES.map((service) => {
        const isFull = health.full_disks.some((disk) => disk === service.key);
        const state = isFull ? 'full' : health.services[service.key];
        const reason =
          health.reasons[service.key] ?? (service.key === 'storage' && health.store_owner_problem);
        return (
          <li key={service.key} className="panel">
            <div className="row">
              <h2>{service.name}</h2>
              <span className="push-right">
                <Chip tone={STATES[state].tone}>{STATES[state].label}</Chip>
              </span>
            </div>
            <p className="muted small">{service[state]}</p>
            {reason && <Notice>{reason}</Notice>}
          </li>
        );
      })}
    </ul>
  );
}
