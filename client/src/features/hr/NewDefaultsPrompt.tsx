import { type ReactNode, useState } from 'react';
import { formatDay } from '@contract/dates';
import { t } from '@contract/message-text';
import { decidesTime } from '@contract/people';
import { lazy } from '@/lib/lazy';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';

const NewDefaultsModal = lazy(() => import('./NewDefaultsModal'));

/** Asks HR of an upgraded studio when the new leave defaults should start, until someone answers. */
export function NewDefaultsPrompt(): ReactNode {
  const { me, settings } = useStudio();
  const [isOpen, setIsOpen] = useState(false);
  const year = settings.leave_defaults_from;
  if (year === null || !decidesTime(me)) return null;

  return (
    <section className="panel" aria-label={t('New leave defaults')}>
      <h2>{t('Bring the new leave defaults forward?')}</h2>
      <p className="muted">
        {t(
          "Pro-rated annual leave, days for long service, insured sick leave and x3 on holidays apply from {day}. Earlier dates keep the studio's old terms.",
          { day: formatDay(`${year}-01-01`) },
        )}
      </p>
      <div>
        <Button variant="primary" onClick={() => setIsOpen(true)}>
          {t('Review and decide')}
        </Button>
      </div>

      {isOpen && <NewDefaultsModal year={year} onClose={() => setIsOpen(false)} />}
    </section>
  );
}
