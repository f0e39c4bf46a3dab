import { Flame, type LucideIcon, Snowflake, TrendingUp, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import { Chip, type Tone } from '@/ui/Chip';

const SYMBOLS: Record<number, [LucideIcon, Tone, string]> = {
  2: [Flame, 'danger', t('Four or more good weeks in a row')],
  1.5: [Zap, 'warning', t('Three good weeks in a row')],
  1.3: [TrendingUp, 'success', t('Two good weeks in a row')],
  0.8: [Snowflake, 'info', t('Under half of the due hours were on time')],
};

export const reasonForStreak = (multiplier: number): string | undefined => SYMBOLS[multiplier]?.[2];

export function Streak({ multiplier }: { multiplier: number }): ReactNode {
  const [icon, tone, title] = SYMBOLS[multiplier] ?? [];
  return (
    icon && (
      <Chip icon={icon} tone={tone} title={title}>
        ×{formatNumber(multiplier)}
      </Chip>
    )
  );
}
