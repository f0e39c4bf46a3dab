import { ReceiptText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatCurrency, statementTitleOf } from '@contract/billing';
import { formatDay } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { statementPath } from '@contract/pages';
import { useLive, usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { ProjectName } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import { Progress } from '@/ui/Progress';
import { ShowMore } from '@/ui/ShowMore';
import { StatementChip } from './money-words';
import { sharedCreditsQuery, statementsQuery } from './queries';

const FIRST_SHOWN = 3;

/** On a Client's home. It shows nothing until there is a statement, or a project that shares its credits. */
export default function ClientMoney(): ReactNode {
  const statements = usePaged(statementsQuery({}));
  const credits = useLive(sharedCreditsQuery(useStudio().today)).data ?? [];
  const [isWhole, setIsWhole] = useState(false);
  const sent = statements.data?.data ?? [];
  if (sent.length + credits.length === 0) return null;
  // One that is still to be paid is never folded away.
  const shown = sent.filter(
    ({ status }, index) => isWhole || index < FIRST_SHOWN || status === 'SENT',
  );
  return (
    <div className="client-home">
      {sent.length > 0 && (
        <section className="panel">
          <h2>{t('Statements')}</h2>
          <div>
            {shown.map((statement) => (
              <Link
                key={statement.id}
                className="review-line home-link hoverable row"
                href={statementPath(statement.id)}
              >
                <ReceiptText className="muted" aria-hidden />
                <div className="truncate">
                  <div className="truncate">
                    {textOf(statementTitleOf(statement))} ·{' '}
                    {formatCurrency(statement.total, statement.currency)}
                  </div>
                  <div className="truncate muted small">
                    {statement.project.name} ·{' '}
                    {t('Up to {day}', { day: formatDay(statement.end_date) })}
                  </div>
                </div>
                <span className="push-right">
                  <StatementChip status={statement.status} />
                </span>
              </Link>
            ))}
          </div>
          {shown.length < sent.length && (
            <Button variant="ghost" onClick={() => setIsWhole(true)}>
              {t('Earlier statements')}
            </Button>
          )}
          {isWhole && <ShowMore list={statements} />}
        </section>
      )}
      {credits.length > 0 && (
        <section className="panel">
          <h2>{t('Credits')}</h2>
          {credits.map(({ project, total, used, left }) => (
            <div key={project.id} className="client-credits one-column">
              <div className="row">
                <ProjectName project={project} />
                <span className="push-right time">
                  {(left ?? 0) < 0
                    ? t('Overspent by {credits}', { credits: -(left ?? 0) })
                    : t('{left} of {total} left', { left: left ?? 0, total: total ?? 0 })}
                </span>
              </div>
              <Progress
                label={t('Credits used')}
                done={Math.min(used, total ?? 0)}
                total={total ?? 0}
                tone={(left ?? 0) < 0 ? 'danger' : 'brand'}
              />
            </div>
          ))}
        </section>
      )}
    </div>
  );
}
