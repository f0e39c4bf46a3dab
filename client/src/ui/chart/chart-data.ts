import type { Tone } from '../Chip';

export interface ChartSeries {
  label: string;
  /** A guide is a dashed line without points, such as a target. */
  shape: 'bar' | 'line' | 'guide';
  tone: Tone;
  /** One for each category. Null leaves a gap. */
  values: (number | null)[];
}

export interface ChartProps {
  label: string;
  /** What a category is, such as "Week". */
  axis: string;
  categories: string[];
  series: ChartSeries[];
  format: (value: number) => string;
  /** Opens the records behind a category. */
  onPick?: (index: number) => void;
}
