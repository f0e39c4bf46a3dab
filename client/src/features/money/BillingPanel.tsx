import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { exchangeRateInWords, formatCurrency, inForceOn } from '@contract/billing';
import { formatDay } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { useProject } from '@/features/projects/project-context';
import type { Schemas } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Button, IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { BillingModal } from './BillingModal';
import { rateInWords } from './money-words';
import type { BillingTerms } from './queries';
import { confirm } from '@/ui/Confirmation';

export function BillingPanel({
  billing,
  onAdd,
}: {
  billing: Schemas['Billing'];
  onAdd: () => void;
}): ReactNode {
  const { id } = useProject().project;
  const cache = useLiveCache();
  const [edited, setEdited] = useState<BillingTerms>();
  const current = inForceOn(billing.terms, useStudio().today);

  const remove = async ({ effective_from }: BillingTerms): Promise<void> => {
    const message = t(
      'Work from {day} that is not yet billed goes by the terms before these, or has no rate if there are none.',
      { day: formatDay(effective_from) },
    );
    if (
      !(await confirm({
        title: t('Delete these billing terms?'),
        message,
        yes: t('Delete'),
        isDanger: true,
      }))
    )
      return;
    await cache.api.delete('/v1/projects/{id}/billing', { id, body: { effective_from } });
    await cache.readAgain('money');
  };

  return (
    <section className="panel" aria-label={t('Billing')}>
      <h2>{t('Billing')}</h2>
      {billing.terms.length === 0 && (
        <p className="muted">{t('No rate is set, so its hours earn nothing yet.')}</p>
      )}
      <ul>
        {billing.terms.toReversed().map((terms) => {
          const { effective_from, currency, role_rates, instalments, exchange_rate } = terms;
          const day = formatDay(effective_from);
          return (
            <li key={effective_from} className="review-line row">
              <div className="grow">
                <div className="row row-wrap">
                  <strong>{rateInWords(terms)}</strong>
                  <span className="muted">{t('from {day}', { day })}</span>
                  {terms === current && billing.terms.length > 1 && (
                    <Chip tone="brand">{t('Current')}</Chip>
                  )}
                </div>
                <div className="muted small">
                  {role_rates.map(({ role_id, name, rate }) => (
                    <p key={role_id}>
                      {name}: {formatCurrency(rate, currency)}
                    </p>
                  ))}
                  {instalments.map(({ name, date, amount, is_billed }, index) => (
                    <p key={index}>
                      {[
                        formatDay(date),
                        name,
                        formatCurrency(amount, currency),
                        is_billed && t('Billed'),
                      ]
                        .filter(Boolean)
                        .join(' · ')}
                    </p>
                  ))}
                  {exchange_rate && <p>{textOf(exchangeRateInWords(currency, exchange_rate))}</p>}
                </div>
              </div>
              <span className="row-actions">
                <IconButton
                  icon={Pencil}
                  label={t('Correct the terms from {day}', { day })}
                  onClick={() => setEdited(terms)}
                />
                <IconButton
                  icon={Trash2}
                  label={t('Delete the terms from {day}', { day })}
                  action={() => remove(terms)}
                />
              </span>
            </li>
          );
        })}
      </ul>
      <div>
        <Button icon={Plus} onClick={onAdd}>
          {billing.terms.length > 0 ? t('New terms from a date') : t('Set billing')}
        </Button>
      </div>
      {edited && (
        <BillingModal billing={billing} edited={edited} onClose={() => setEdited(undefined)} />
      )}
    </section>
  );
}
