import type { ReactNode } from 'react';
import { Chip } from '@/ui/Chip';
import type { SystemHealth } from './queries';

type States = SystemHealth['services'];

const SERVICES: { key: keyof States; name: string; up: string; down: string }[] = [
  {
    key: 'database',
    name: 'PostgreSQL',
    up: 'Holds all records',
    down: 'Nothing can be read or saved',
  },
  {
    key: 'redis',
    name: 'Redis',
    up: 'Carries jobs and live changes',
    down: 'Saving works; notifications and history wait',
  },
  {
    key: 'storage',
    name: 'File store',
    up: 'Holds attachments and pictures',
    down: 'Files cannot be opened or uploaded',
  },
];

export function ServiceTiles({ states }: { states: States }): ReactNode {
  return (
    <ul className="service-tiles" aria-label="Services">
      {SERVICES.map((service) => {
        const state = states[service.key];
        return (
          <li key={service.key} className="panel">
            <div className="row">
              <h2>{service.name}</h2>
              <span className="push-right">
                <Chip tone={state === 'up' ? 'success' : 'danger'}>
                  {state === 'up' ? 'Up' : 'Down'}
                </Chip>
              </span>
            </div>
            <p className="muted small">{service[state]}</p>
          </li>
        );
      })}
    </ul>
  );
}
