package dev.pregen.cluster.defaults;

/** The defaults of volumes, claims and drivers. */
final class StorageDefaults {
    private StorageDefaults() {}

    static ObjectDraft claim(ObjectDraft claim) {
        return claim.fill("metadata: {}").edit("spec", spec -> {
            // The server copies either form of the data source to the other, unless it is in another namespace.
            boolean local = spec.tree().text("dataSourceRef", "namespace").isEmpty();
            ObjectDraft filled = spec.fill("volumeMode: Filesystem")
                    .fillWith("dataSourceRef", spec.tree().find("dataSource"));
            return local ? filled.fillWith("dataSource", spec.tree().find("dataSourceRef")) : filled;
        });
    }

    static ObjectDraft volumeSpec(ObjectDraft spec) {
        return source(spec).fill("{volumeMode: Filesystem, persistentVolumeReclaimPolicy: Retain}");
    }

    /** The sources that a Pod's volume and a PersistentVolume have in common. */
    static ObjectDraft source(ObjectDraft volume) {
        return volume.fill("hostPath", "type: ''")
                .fill("iscsi", "iscsiInterface: default")
                .fill("rbd", "{pool: rbd, user: admin, keyring: /etc/ceph/keyring}")
                .fill("azureDisk", "{cachingMode: ReadWrite, fsType: ext4, readOnly: false, kind: Shared}")
                .fill("scaleIO", "{storageMode: ThinProvisioned, fsType: xfs}");
    }

    static ObjectDraft driver(ObjectDraft driver) {
        return driver.edit(
                "spec!",
                spec -> spec.fill("{attachRequired: true, podInfoOnMount: false, storageCapacity: false}")
                        .fill("{requiresRepublish: false, seLinuxMount: false, volumeLifecycleModes: [Persistent]}")
                        .fill("fsGroupPolicy: ReadWriteOnceWithFSType"));
    }
}
