import type { ReactNode } from 'react';
import './Points.css';

const PODIUM = 3;

/** A score of zero gets no leader's mark. */
export function Rank({ rank, score }: { rank: number; score: number }): ReactNode {
  return (
    <span className="rank" data-leading={rank <= PODIUM && score > 0}>
      {rank}
    </span>
  );
}
