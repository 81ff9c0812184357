package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about reading files, manifests and the configuration. */
public enum InputCode implements Code {
    INVALID_YAML(ERROR, "A file is not valid YAML or JSON."),
    INVALID_MANIFEST(ERROR, "An API server would refuse this document."),
    UNKNOWN_FIELD(ERROR, "A document has a field that its kind lacks."),
    INVALID_VALUE(ERROR, "A field has a wrong type or value."),
    UNKNOWN_KIND(ERROR, "A kind or its group is misspelt."),
    INVALID_SELECTOR(ERROR, "An API server would refuse this label selector."),
    INVALID_CONFIG(ERROR, "The PolicySet, an option or a parameter has a mistake."),
    INVALID_PATH(ERROR, "A path does not suit its role."),
    PATH_LEADS_OUT(ERROR, "A path or link leads out of the permitted folder."),
    CANNOT_READ(ERROR, "A file or folder is missing or unreadable."),
    INPUT_TOO_LARGE(ERROR, "A file, or the tree of objects to follow, is too large."),
    EMPTY_PIPE(ERROR, "A pipe gave no resource."),
    PROGRAM_MISSING(ERROR, "kustomize, Helm or Git is not on the PATH."),
    BUILD_FAILED(ERROR, "A kustomize or Helm build, or Flux's substitution, failed."),
    BUILD_TIMED_OUT(ERROR, "A build took longer than option buildTimeout allows."),
    EXPANSION_FAILED(ERROR, "An ApplicationSet or ResourceSet would fail in its controller too."),
    TEMPLATE_UNSUPPORTED(ERROR, "pregen cannot expand an ApplicationSet or ResourceSet exactly."),
    UNBUILT_KUSTOMIZATION(WARNING, "An unbuilt kustomization would change a trigger or a source."),
    SOURCE_UNSEEN(
            WARNING,
            "A cluster gets objects that pregen does not read. For a part that goes to a known namespace it is a notice if rules watch only Namespaces."),
    PATH_MISSING(WARNING, "A followed object names a path that its source lacks."),
    NAMESPACE_UNDECLARED(WARNING, "Flux or Argo CD uses a Namespace that has no manifest, so no rule sees it."),
    OTHER_OUTPUT_LISTED(WARNING, "A cluster gets the output of another cluster or folder."),
    OUTPUT_MOVED(WARNING, "A kustomization, Flux or Argo CD would move or rename generated objects."),
    IMPLIED_NAMESPACE(WARNING, "An Application or a HelmRelease creates a Namespace that no rule sees."),

    DESTINATION_UNSEEN(
            WARNING,
            "A destination has no Application, or an Application's cluster no destination; or the plugin is asked to generate for one that no rule sees."),
    OUTPUT_NOT_PATCHED(
            WARNING, "A kustomization patches committed output, and the Argo CD plugin prints it unpatched."),
    OUTPUT_NOT_APPLIED(NOTICE, "Nothing that pregen has followed applies the output folder."),
    PLACEHOLDER_REMAINS(WARNING, "A target holds a variable that nothing will fill in."),
    NESTED_PATH(WARNING, "A cluster's path is within another of its paths, which other clusters may share."),
    POLICY_AS_RESOURCE(
            WARNING,
            "A generate policy is named as a resource, so it does not run. Among a folder's other manifests it is a notice."),
    CONFIG_NOT_USED(NOTICE, "A failed command named a PATH, and so ignored pregen.yaml."),
    UNUSED_EXCLUDE(NOTICE, "A pattern of exclude fits nothing."),
    UNFILLED_VARIABLE(WARNING, "A trigger's name or label holds a variable that nothing will fill in."),
    PLACEHOLDER_COPIED(WARNING, "A rule copies a placeholder into a target, where Flux would fill it in."),
    MARKER_IN_VALUE(ERROR, "A value quotes Argo CD's skip marker, which would hide its file."),
    UNKNOWN_REF(ERROR, "Git does not know the commit to compare with."),
    CONFLICTING_INPUTS(ERROR, "Two inputs that a rule needs share an id, but differ."),
    DUPLICATE_INPUT(NOTICE, "Two inputs are identical."),
    FILE_PASSED_OVER(WARNING, "An input file is empty, broken, misnamed, or partly ignored by kustomize."),
    NOT_CHECKED_OUT(WARNING, "An input is in a missing submodule, or outside a sparse checkout."),
    UNUSED_POLICY_SET(WARNING, "A PolicySet among the resources has no effect."),
    UNQUOTED_LABEL(WARNING, "A label or annotation is a number or boolean, not a string."),
    UNKNOWN_SCOPE(WARNING, "A trigger has no namespace, and no CRD says whether its kind needs one."),
    DEFAULT_NAMESPACE(WARNING, "A trigger names no namespace, so it goes in default."),
    STALE_INPUT(WARNING, "An input was generated earlier, and no rule gives it now.");

    private final Entry entry;

    InputCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
