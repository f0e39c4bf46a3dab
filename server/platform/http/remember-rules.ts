import { getMetadataStorage } from 'class-validator';

/**
 * For each object that it checks, class-validator searches every DTO in the process for inherited
 * rules. A DTO's rules never change, and no check here uses groups, so one search each is enough.
 */
export function rememberRulesOfDtos(): void {
  const storage = getMetadataStorage();
  const search = storage.getTargetValidationMetadatas.bind(storage);
  const found = new Map<unknown, ReturnType<typeof search>>();
  storage.getTargetValidationMetadatas = (dto, ...options) => {
    const rules = found.get(dto) ?? search(dto, ...options);
    found.set(dto, rules);
    return rules;
  };
}
