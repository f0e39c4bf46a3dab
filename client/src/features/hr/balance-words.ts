/** With a true minus sign, which is as wide as a digit. */
export const formatDays = (days: number): string => String(days).replace('-', '−');

export const withSign = (days: number): string => (days > 0 ? `+${days}` : formatDays(days));
