import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { BEAT_SECONDS } from '@contract/operations';
import { messageOf } from '@/lib/api/client';
import { useLive } from '@/lib/live/hooks';
import { PageBody, PageHeader } from '@/ui/Page';
import { Loaded, Notice } from '@/ui/States';
import { NodeTable } from './NodeTable';
import { ParkedDeliveries } from './ParkedDeliveries';
import { healthQuery } from './queries';
import { QueueTable } from './QueueTable';
import { ServiceTiles } from './ServiceTiles';
import './Health.css';

export default function HealthPage(): ReactNode {
  // Polls, since a process that dies sends no push.
  const health = useLive(healthQuery, { everyMs: BEAT_SECONDS * 1000 });
  return (
    <>
      <PageHeader title={t('Health')} />
      <PageBody label={t('Health')}>
        <Loaded from={health}>
          {(data) => (
            <div className="health-page">
              {health.error && (
                <Notice>
                  {t('This is the last state that was read.')} {messageOf(health.error)}
                </Notice>
              )}
              <ServiceTiles health={data} />
              <QueueTable queues={data.queues} />
              <ParkedDeliveries />
              <NodeTable nodes={data.nodes} />
            </div>
          )}
        </Loaded>
      </PageBody>
    </>
  );
}
