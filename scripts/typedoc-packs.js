// A pack's type lists its parts so that `compose` can infer from them. Most of those parts are not exported, and
// spelt out they fill pages, so the API docs show each pack of `heroes3` as the `Pack` that it is.
import { ArrayType, Converter, ReferenceType, ReflectionKind, TypeOperatorType } from 'typedoc';

/** @param {import('typedoc').Application} app */
export const load = (app) =>
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    const pack = project.getChildByName(['tilemarch/map', 'Pack']);
    const one = ReferenceType.createResolvedReference('Pack', pack, project);
    for (const variable of project
      .getChildByName(['tilemarch/heroes3'])
      .getChildrenByKind(ReflectionKind.Variable)) {
      if (!/Packs?$/.test(variable.name)) continue;
      project.removeTypeReflections(variable.type);
      variable.type = variable.name.endsWith('s')
        ? new TypeOperatorType(new ArrayType(one), 'readonly')
        : one;
      delete variable.defaultValue;
    }
  });
