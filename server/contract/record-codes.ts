/** A task's or a bug's code within a text, as `SHOP-42`, unless it is part of a longer word or of a path. */
export const RECORD_CODE = /(?<![\w-]|[a-z]\/)[A-Z][A-Z\d]{1,9}-[1-9]\d{0,8}(?!\w|[-.]\w)/;
